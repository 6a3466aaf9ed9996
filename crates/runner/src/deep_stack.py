"""Runs the script that the first argument names on a thread with a large stack.

On Windows the first thread's stack is fixed, and a few thousand calls fill it.
"""

import sys
import threading
import types

del sys.argv[0]
own_module = sys.modules["__main__"]
script = sys.modules["__main__"] = types.ModuleType("__main__")
script.__file__ = sys.argv[0]
errors: "list[BaseException]" = []


def run() -> None:
    threading.stack_size(0)
    try:
        with open(sys.argv[0], "rb") as file:
            code = compile(file.read(), sys.argv[0], "exec")
        exec(code, vars(script))  # noqa: S102
    except BaseException as error:  # noqa: BLE001 - the first thread reports it
        errors.append(error)


# The most that Python takes on Windows.
threading.stack_size(255 << 20)
thread = threading.Thread(target=run)
thread.start()
thread.join()
for raised in errors:
    if isinstance(raised, SystemExit):
        raise raised
    import traceback

    frames = raised.__traceback__
    traceback.print_exception(type(raised), raised, frames.tb_next if frames else None)
    sys.exit(1)
