# Compiled modules use this in place of pointers.py, which is itself never compiled. Typed memoryviews
# would do the same job, but take several times as long to build.
from cpython.buffer cimport PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer

cdef extern from "<string.h>" nogil:
    """
    #define clear_items(items, count) memset(items, 0, (count) * sizeof *(items))

    static inline void fetch_bytes(const void* start, size_t size) {
    #ifdef __GNUC__
        for (size_t line = (size_t)start & ~(size_t)63; line < (size_t)start + size; line += 64) {
            __builtin_prefetch((const void*)line);
            __asm__ volatile("");  /* Or GCC drops the call, as one that does nothing. */
        }
    #endif
    }
    #define fetch_items(items, count) fetch_bytes(items, (count) * sizeof *(items))
    #define fetch_range(items, start, count) fetch_items((items) + (start), count)
    #define fetch_field(field) fetch_bytes((const char*)&(field) - 8, 56)
    """
    void clear "clear_items"(void* items, int count)
    void fetch "fetch_items"(void* items, int count)
    void fetch_range(void* items, int start, int count)
    void fetch_around "fetch_field"(int field)

# The pointer lasts as long as the caller keeps the buffer.
cdef inline void* start_of(object buffer, Py_ssize_t size) except NULL:
    cdef Py_buffer view
    PyObject_GetBuffer(buffer, &view, PyBUF_WRITABLE)
    cdef void* start = view.buf
    cdef bint fits = view.len == size
    PyBuffer_Release(&view)
    if not fits:
        raise ValueError("a buffer has the wrong size")
    return start

cdef inline signed char* chars(object buffer, Py_ssize_t count) except NULL:
    return <signed char*>start_of(buffer, count)

cdef inline short* shorts(object buffer, Py_ssize_t count) except NULL:
    return <short*>start_of(buffer, count * sizeof(short))

cdef inline int* ints(object buffer, Py_ssize_t count) except NULL:
    return <int*>start_of(buffer, count * sizeof(int))

cdef inline long long* longs(object buffer, Py_ssize_t count) except NULL:
    return <long long*>start_of(buffer, count * sizeof(long long))

cdef inline float* floats(object buffer, Py_ssize_t count) except NULL:
    return <float*>start_of(buffer, count * sizeof(float))
