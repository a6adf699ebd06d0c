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
    Py_ssize_t lowest_bit(unsigned int bits)

cdef extern from "<math.h>" nogil:
    double sqrt(double number)
