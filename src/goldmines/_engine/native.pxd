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

    static CYTHON_INLINE int count_bits(unsigned int bits) {
        bits -= bits >> 1 & 0x55555555;
        bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
        return ((bits + (bits >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24;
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
    int count_bits(unsigned int bits)
    Py_ssize_t lowest_bit(unsigned int bits)

cdef extern from *:
    """
    #define has_one_owner(items, index) (Py_REFCNT(PyList_GET_ITEM(items, index)) == 1)
    """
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
