import gzip


def gzipped(content: bytes) -> bytes:
    """With no date, so that the same content gives the same file."""
    return gzip.compress(content, mtime=0)
