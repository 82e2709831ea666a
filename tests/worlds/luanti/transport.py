"""Luanti's reliable channels over UDP, as far as a headless player needs them.

miney's own transport hands on packets as they come, also twice or out of order, which a busy machine shows.
"""

import asyncio
import struct
from collections import defaultdict

PROTOCOL_ID = 0x4F457403
_CONTROL, _WHOLE, _PART, _RELIABLE = range(4)
_ACK, _YOUR_ID, _PING, _GOODBYE = range(4)
_FIRST_NUMBER = 65500
_RESEND_SECONDS = 0.3


class Transport(asyncio.DatagramProtocol):
    def __init__(self, receive):
        self.peer = 0
        self._receive = receive
        self._next = _FIRST_NUMBER
        self._unconfirmed = {}
        self._expected = defaultdict(lambda: _FIRST_NUMBER)
        self._early = defaultdict(dict)
        self._parts = defaultdict(dict)

    def connection_made(self, transport):
        self._socket = transport
        self.send(b"\0\0")
        self._keep_alive()

    def send(self, data):
        packet = struct.pack(">BHB", _RELIABLE, self._next, _WHOLE) + data
        self._unconfirmed[self._next], self._next = packet, (self._next + 1) % 65536
        self._write(packet)

    def close(self):
        self._timer.cancel()
        self._write(bytes([_CONTROL, _GOODBYE]))
        self._socket.close()

    def datagram_received(self, data, _):
        self._take(data[6], data[7:])

    def _take(self, channel, packet):
        kind, rest = packet[0], packet[1:]
        if kind == _RELIABLE:
            self._take_in_order(channel, int.from_bytes(rest[:2]), rest[2:])
        elif kind == _WHOLE:
            self._receive(int.from_bytes(rest[:2]), rest[2:])
        elif kind == _PART:
            whole, count, index = struct.unpack_from(">3H", rest)
            self._parts[channel, whole][index] = rest[6:]
            if len(self._parts[channel, whole]) == count:
                parts = self._parts.pop((channel, whole))
                self._take(channel, bytes([_WHOLE]) + b"".join(parts[n] for n in range(count)))
        elif rest[0] == _ACK:
            self._unconfirmed.pop(int.from_bytes(rest[1:3]), None)
        elif rest[0] == _YOUR_ID:
            self.peer = int.from_bytes(rest[1:3])

    def _take_in_order(self, channel, number, packet):
        early = self._early[channel]
        if (number - self._expected[channel]) % 65536 < 32768:
            early[number] = packet
        while (due := self._expected[channel]) in early:
            self._expected[channel] = (due + 1) % 65536
            self._take(channel, early.pop(due))
        self._write(struct.pack(">BBH", _CONTROL, _ACK, number), channel)

    def _keep_alive(self):
        self._timer = asyncio.get_running_loop().call_later(_RESEND_SECONDS, self._resend)

    def _resend(self):
        for packet in [*self._unconfirmed.values(), bytes([_CONTROL, _PING])]:
            self._write(packet)
        self._keep_alive()

    def _write(self, packet, channel=0):
        if not self._socket.is_closing():
            self._socket.sendto(struct.pack(">IHB", PROTOCOL_ID, self.peer, channel) + packet)
