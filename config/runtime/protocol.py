"""uvicorn's HTTP/1.1, for clients that offer to switch to another protocol."""

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

INVALID = "Invalid HTTP request received."


class Protocol(HttpToolsProtocol):
    """Declines every `Upgrade`, and answers the request as if it had none (RFC 9110, 7.8).

    Java's HttpClient and `curl --http2` offer h2c. The parser then stops after the headers, and
    uvicorn would drop the body. So such a request is parsed again without that header.
    """

    def _should_upgrade(self) -> bool:
        """uvicorn asks this of a request that offers an upgrade. True keeps it from starting it."""
        return True

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        while True:
            try:
                return self.parser.feed_data(data)
            except httptools.HttpParserUpgrade as upgrade:
                if self.scope["method"] == "CONNECT":
                    break
                data = self._head_without_upgrade() + data[upgrade.args[0] :]
                self.parser = httptools.HttpRequestParser(self)
                self.parser.set_dangerous_leniencies(lenient_data_after_close=True)  # As uvicorn's.
            except httptools.HttpParserError:
                break
        self.logger.warning(INVALID)
        return self.send_400_response(INVALID)

    def _head_without_upgrade(self) -> bytes:
        version = self.parser.get_http_version().encode()
        lines = [b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)]
        lines += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        return b"\r\n".join([*lines, b"", b""])
