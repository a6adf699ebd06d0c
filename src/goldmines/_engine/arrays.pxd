# Compiled modules use this in place of arrays.py, which is itself never compiled.
cdef extern from "<string.h>" nogil:
    """
    #define copy_first(count, source, target) memcpy(target, source, (count) * sizeof *(source))
    """
    void copy_first(int count, void* source, void* target)

cdef extern from "<math.h>" nogil:
    double sqrt(double number)
