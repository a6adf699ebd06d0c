# Compiled modules use this in place of arrays.py, which is itself never compiled.
cdef extern from "<string.h>" nogil:
    """
    #define copy_first(count, source, target) memcpy(target, source, (count) * sizeof *(source))
    #define copy_range(count, source, start, target, place) \\
        copy_first(count, (source) + (start), (target) + (place))
    """
    void copy_first(int count, void* source, void* target)
    void copy_range(int count, void* source, int start, void* target, int place)

cdef extern from "<math.h>" nogil:
    double sqrt(double number)
