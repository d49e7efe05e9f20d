"""Python spends up to half of the time that it takes to import ADK, and to exit, on collecting garbage."""

import atexit
import gc

gc.disable()
atexit.register(gc.freeze)
