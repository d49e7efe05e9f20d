"""The code that runs inside Python workers. It speaks the protocol of ../../protocol.ts."""
