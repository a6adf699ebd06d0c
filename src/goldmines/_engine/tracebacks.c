/* Adds a frame to a traceback, with the file and the line that the amalgam's line came from.
   setup.py appends this to what Cython writes, and fills in the table. */

static const struct { const char* file; int line; } origins[] = { ORIGINS };

static void add_traceback(const char* function, int c_line, int line, const char* file) {
    PyObject *type, *value, *traceback, *globals;
    PyCodeObject* code;
    PyFrameObject* frame;
    if (strstr(file, "_compiled.py") && line < (int)(sizeof origins / sizeof *origins)) {
        file = origins[line].file;
        line = origins[line].line;
    }
    PyErr_Fetch(&type, &value, &traceback);
    code = PyCode_NewEmpty(file, function, line);
    globals = PyDict_New();
    frame = code && globals ? PyFrame_New(PyThreadState_Get(), code, globals, NULL) : NULL;
    PyErr_Restore(type, value, traceback);
    if (frame) PyTraceBack_Here(frame);
    Py_XDECREF(code);
    Py_XDECREF(globals);
    Py_XDECREF(frame);
}
