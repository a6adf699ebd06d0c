# Compiled modules use this in place of native.py, which is itself never compiled.
cdef extern from "<string.h>" nogil:
    """
    #define copy_first(count, source, target) memmove(target, source, (count) * sizeof *(source))
    #define copy_range(count, source, start, target, place) \\
        copy_first(count, (source) + (start), (target) + (place))

    static CYTHON_INLINE int count_below(int number, const int* numbers, Py_ssize_t count) {
        int below = 0;
        while (count--) below += *numbers++ < number;
        return below;
    }

    static void sort_by_counting(Py_ssize_t count, const int* source, int* target) {
        for (Py_ssize_t first = 0; first < count; first += 16) {
            int below[16] = {0};
            for (Py_ssize_t other = 0; other < count; other++)
                #pragma GCC unroll 4
                for (int each = 0; each < 16; each++)
                    below[each] += source[other] < source[first + each];
            for (int each = 0; each < 16 && first + each < count; each++)
                target[below[each]] = source[first + each];
        }
    }

    static CYTHON_INLINE int count_bits(unsigned int bits) {
        bits -= bits >> 1 & 0x55555555;
        bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
        return ((bits + (bits >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24;
    }

    static CYTHON_INLINE Py_ssize_t either(int condition, Py_ssize_t yes, Py_ssize_t no) {
        Py_ssize_t chosen = condition ? yes : no;
    #if defined(__GNUC__) && !defined(__clang__)
        __asm__("" : "+r"(chosen));  /* Or GCC turns the conditional move back into a branch. */
    #endif
        return chosen;
    }

    #ifdef _MSC_VER
    #include <intrin.h>
    static __inline unsigned long lowest_bit(unsigned int bits) {
        unsigned long place;
        _BitScanForward(&place, bits);
        return place;
    }
    #else
    #define lowest_bit(bits) ((Py_ssize_t)__builtin_ctzll(bits))
    #endif
    """
    void copy_first(Py_ssize_t count, void* source, void* target)
    void copy_range(Py_ssize_t count, void* source, Py_ssize_t start, void* target, Py_ssize_t place)
    int count_below(int number, int* numbers, Py_ssize_t count)
    void sort_by_counting(Py_ssize_t count, int* source, int* target)
    int count_bits(unsigned int bits)
    Py_ssize_t either(bint condition, Py_ssize_t yes, Py_ssize_t no)
    bint rarely "unlikely"(bint condition)
    Py_ssize_t lowest_bit(unsigned int bits)

cdef extern from "structmember.h":
    """
    #define has_one_owner(items, index) (Py_REFCNT(PyList_GET_ITEM(items, index)) == 1)
    #define copy_item(source, start, target, place) \\
        PyList_SET_ITEM(target, place, Py_NewRef(PyList_GET_ITEM(source, start)))

    static CYTHON_INLINE PyObject* read_slot(PyObject* slot, PyObject* owner) {
        Py_ssize_t offset = ((PyMemberDescrObject*)slot)->d_member->offset;
        int has_slot = PyObject_TypeCheck(owner, PyDescr_TYPE(slot));
        PyObject* value = has_slot ? *(PyObject**)((char*)owner + offset) : NULL;
        return value ? Py_NewRef(value) : Py_TYPE(slot)->tp_descr_get(slot, owner, NULL);
    }

    static int append_four(PyObject* data, int first, int second, int third, int fourth) {
        int numbers[] = {first, second, third, fourth};
        Py_ssize_t size = PyByteArray_GET_SIZE(data);
        if (PyByteArray_Resize(data, size + sizeof numbers) < 0) return -1;
        memcpy(PyByteArray_AS_STRING(data) + size, numbers, sizeof numbers);
        return 0;
    }
    """
    int append_four(bytearray data, int first, int second, int third, int fourth) except -1
    list unfilled_list "PyList_New"(Py_ssize_t length)
    void copy_item(list source, Py_ssize_t start, list target, Py_ssize_t place)
    object read_slot(object slot, object owner)
    bint has_one_owner(list items, Py_ssize_t index)

# A thread that finds the GIL taken goes to sleep, and waking it takes longer than a whole playout.
# So it first spins for some microseconds while another is between two playouts. The flag is a hint.
cdef extern from * nogil:
    """
    static volatile int is_between_playouts;

    static void begin_playout(void) { is_between_playouts = 0; }

    static void end_playout(void) {
        for (int spins = 0; is_between_playouts && spins < 8000; spins++) {}
        is_between_playouts = 1;
    }
    """
    void begin_playout()
    void end_playout()

cdef extern from "<math.h>" nogil:
    double sqrt(double number)

# The clock of `time.perf_counter`, read without the GIL
cdef extern from * nogil:
    """
    static double seconds_now(void) {
    #if PY_VERSION_HEX >= 0x030D0000
        PyTime_t now;
        PyTime_PerfCounterRaw(&now);
        return now * 1e-9;
    #else
        return _PyTime_GetPerfCounter() * 1e-9;
    #endif
    }
    """
    double seconds_now()
