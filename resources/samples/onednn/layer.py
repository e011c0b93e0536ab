"""One dense layer on batches of many sizes, through the C interface of oneDNN 2 or 3 (Debian's libdnnl2 or libdnnl3.6).

Usage: layer.py [MULTIPLE]. Each batch is padded to a multiple of that many rows.
"""
import ctypes
import ctypes.util
import sys

CPU, F32, IN_ORDER = 1, 3, 1
SOURCE, DESTINATION, WEIGHTS = 1, 17, 33
library = ctypes.util.find_library("dnnl")
if not library:
    sys.exit("oneDNN is not installed")
dnnl = ctypes.CDLL(library)
is_version_3 = hasattr(dnnl, "dnnl_matmul_primitive_desc_create")


class Argument(ctypes.Structure):
    _fields_ = [("role", ctypes.c_int), ("memory", ctypes.c_void_p)]


def call(name: str, *arguments: object) -> None:
    if getattr(dnnl, name)(*arguments) != 0:
        sys.exit(f"{name} failed")


def made(name: str, *arguments: object) -> ctypes.c_void_p:
    handle = ctypes.c_void_p()
    call(name, ctypes.byref(handle), *arguments)
    return handle


def matrix(rows: int, columns: int) -> object:
    shape = (ctypes.c_int64 * 12)(rows, columns)
    if is_version_3:
        return made("dnnl_memory_desc_create_with_strides", 2, shape, F32, None)
    layout = ctypes.create_string_buffer(4096)
    call("dnnl_memory_desc_init_by_strides", layout, 2, shape, F32, None)
    return layout


def matmul(source: object, weights: object, destination: object) -> ctypes.c_void_p:
    if is_version_3:
        return made("dnnl_matmul_primitive_desc_create", engine, source, weights, None, destination, None)
    operation = ctypes.create_string_buffer(16384)
    call("dnnl_matmul_desc_init", operation, source, weights, None, destination)
    return made("dnnl_primitive_desc_create", operation, None, engine, None)


engine = made("dnnl_engine_create", CPU, ctypes.c_size_t(0))
stream = made("dnnl_stream_create", engine, IN_ORDER)
buffers = {role: (ctypes.c_float * 256 * 256)() for role in (SOURCE, WEIGHTS, DESTINATION)}
multiple = int(sys.argv[1]) if sys.argv[1:] else 1

for step in range(120):
    rows = -(-(20 + step * 7 % 30) // multiple) * multiple
    layouts = {SOURCE: matrix(rows, 256), WEIGHTS: matrix(256, 256), DESTINATION: matrix(rows, 256)}
    primitive = made("dnnl_primitive_create", matmul(layouts[SOURCE], layouts[WEIGHTS], layouts[DESTINATION]))
    arguments = [Argument(role, made("dnnl_memory_create", layouts[role], engine, buffers[role])) for role in layouts]
    call("dnnl_primitive_execute", primitive, stream, len(arguments), (Argument * len(arguments))(*arguments))
    if step % 40 == 0:
        print(f"step {step}", end="; ", flush=True)
print("done")
