"""Calls between two processes. Either side may call the other while it waits for an answer."""

from collections.abc import Callable
from typing import Any

from autograder.sandbox import wire

_CALL, _ANSWER = b"?", b"="
_MAX_FRAME = wire.MAX_BYTES + 2 * wire.MAX_TREE_BYTES
_MAX_NESTED_CALLS = 16


class RemoteError(Exception):
    """The other side's function raised."""


class Peer:
    """One end of a conversation. Functions cross as numbers; `services` are the first few."""

    exchange: Callable[[bytes], bytes]  # sends a call to the other end and returns its answer

    def __init__(self, *services: Callable[..., Any]) -> None:
        self.exported = list(services)
        self._depth = 0

    def encode(self, value: Any) -> bytes:
        return wire.encode(value, self._export)

    def decode(self, data: bytes) -> Any:
        return wire.decode(data, lambda handle: lambda *args: self.call(handle, *args))

    def call(self, handle: int, *args: Any) -> Any:
        match self.decode(self.exchange(self.encode((handle, *args)))):
            case (True, value):
                return value
            case (False, str(message)):
                raise RemoteError(message)
        raise wire.Malformed("not an answer")

    def answer(self, call: bytes) -> bytes:
        self._depth += 1
        try:
            if self._depth > _MAX_NESTED_CALLS:
                raise RecursionError("calls to and from the grader are nested too deeply")
            handle, *args = self.decode(call)
            return self.encode((True, self.exported[handle](*args)))
        except Exception as error:
            return self.encode((False, f"{type(error).__name__}: {error}"[:500]))
        finally:
            self._depth -= 1

    def _export(self, function: Callable[..., Any]) -> int:
        self.exported.append(function)
        return len(self.exported) - 1


class Stream:
    """Carries a peer's calls over a socket or a pair of pipes."""

    def __init__(self, peer: Peer, read: Callable[[int], bytes], write: Callable[[bytes], object]) -> None:
        self._peer, self._read, self._write = peer, read, write
        self._buffer = bytearray()
        peer.exchange = self._exchange

    def _exchange(self, call: bytes) -> bytes:
        self._send(_CALL, call)
        return self.serve()

    def serve(self) -> bytes:
        """Answers calls until an answer arrives. Raises EOFError if the other end goes."""
        while True:
            head = self._take(5)
            size = int.from_bytes(head[1:])
            if size > _MAX_FRAME or head[:1] not in (_CALL, _ANSWER):
                raise wire.Malformed("not a frame")
            if head[:1] == _ANSWER:
                return self._take(size)
            self._send(_ANSWER, self._peer.answer(self._take(size)))

    def _send(self, kind: bytes, data: bytes) -> None:
        self._write(kind + len(data).to_bytes(4) + data)

    def _take(self, size: int) -> bytes:
        while len(self._buffer) < size:
            if not (chunk := self._read(1 << 16)):
                raise EOFError
            self._buffer += chunk
        taken = bytes(self._buffer[:size])
        del self._buffer[:size]
        return taken
