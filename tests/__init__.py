import sys

# Where bytecode is turned off, each worker and each process that a test starts would compile the tutor again.
sys.dont_write_bytecode = False
