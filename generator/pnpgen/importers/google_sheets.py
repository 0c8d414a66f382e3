"""Fetches a shared Google Sheet. This is the only code that uses the network."""

import http.client
import re
import ssl
import time
import urllib.request
from typing import Any
from urllib.parse import urljoin, urlsplit

from pnpgen import limits
from pnpgen.diagnostics import Place, Problem, excerpt
from pnpgen.files.values import place_of

SECONDS = 60  # for the whole of it
_MOST_REDIRECTS = 5
_SHEET = re.compile(
    r"(?:/a/[\w.-]+)?(?:/u/\d+)?/spreadsheets(?:/u/\d+)?/d/(e/)?([\w-]+)(?:/|$)", re.ASCII
)
_TAB = re.compile(r"[?&#]gid=([0-9]+)")
_HOSTS = re.compile(r"docs\.google\.com|([a-z0-9-]+\.)+googleusercontent\.com")
_SHARE = "in Google Sheets, choose Share, and under General access, 'Anyone with the link'"


def is_address(text: str) -> bool:
    return bool(re.match(r"[a-z]+://|docs\.google\.com/", text.strip(), re.IGNORECASE))


def tab_in(address: str) -> str:
    """Its `gid`. A browser keeps the one after `#` up to date, and that comes last."""
    return "".join(_TAB.findall(address)[-1:])


def export_address(address: str, *, whole: bool = False) -> str:
    """Where its tab can be had as a workbook; or all tabs, if it names none or they are wanted.

    Only the ids of the sheet and the tab are taken from the user.
    """
    typed = address.strip()
    try:
        parts = urlsplit(typed if "://" in typed else f"https://{typed}")
    except ValueError:
        parts = urlsplit("")
    found = _SHEET.match(parts.path)
    if (
        not found
        or parts.netloc.lower() != "docs.google.com"
        or parts.scheme not in ("http", "https")
    ):
        hint = "it starts with https://docs.google.com/spreadsheets/d/; download any other table"
        message = f"{excerpt(address, 80)} is not the address of a Google Sheet"
        raise Problem("bad-source", message, place_of(address), hint)
    ending = "pub?output=xlsx" if found[1] else "export?format=xlsx"
    if not whole and (tab := tab_in(typed)):
        ending += f"&gid={tab}" + ("&single=true" if found[1] else "")
    return f"https://docs.google.com/spreadsheets/d/{found[1] or ''}{found[2]}/{ending}"


def fetch(address: str, *, whole: bool = False) -> bytes:
    """The bytes of an XLSX file."""
    place, deadline = place_of(address), time.monotonic() + SECONDS
    try:
        data = _follow(export_address(address, whole=whole), deadline, place)
    except (OSError, http.client.HTTPException, ValueError) as error:
        reason = getattr(error, "reason", error)
        hint = "check the connection, and try again"
        if isinstance(reason, ssl.SSLCertVerificationError):
            hint = "on a Mac, run Python's `Install Certificates.command` once"
        raise Problem("no-connection", f"cannot fetch the sheet: {reason}", place, hint) from None
    if not data.startswith(b"PK"):  # a page that asks to sign in
        raise _not_shared(place)
    return data


def opener() -> urllib.request.OpenerDirector:
    """It follows no redirect by itself, and takes the system's proxy."""
    found = urllib.request.OpenerDirector()
    found.add_handler(urllib.request.ProxyHandler())
    found.add_handler(urllib.request.HTTPSHandler())
    return found


def _follow(address: str, deadline: float, place: Place) -> bytes:
    for _ in range(_MOST_REDIRECTS + 1):
        parts = urlsplit(address)
        if parts.hostname == "accounts.google.com":
            raise _not_shared(place)
        if parts.scheme != "https" or not _HOSTS.fullmatch(parts.netloc.removesuffix(":443")):
            message = (
                f"the sheet's address leads on to {excerpt(address, 80)}, which is not followed"
            )
            raise Problem("bad-source", message, place, "only Google's own hosts are, over HTTPS")
        with opener().open(address, timeout=_left(deadline)) as response:
            if response.status not in (301, 302, 303, 307, 308):
                return _body(response, deadline, place)
            address = urljoin(address, response.headers.get("Location", ""))
    raise Problem(
        "no-connection", "the sheet's address leads round in a circle", place, "try again"
    )


def _body(response: Any, deadline: float, place: Place) -> bytes:
    if response.status in (401, 403):
        raise _not_shared(place)
    if response.status != 200:
        is_gone = response.status in (400, 404, 410)
        hint = f"check the address; and {_SHARE}" if is_gone else "try again later"
        message = f"Google answers {response.status}{', there is no such sheet' * is_gone}"
        raise Problem("no-connection", message, place, hint)
    data = bytearray()
    while chunk := response.read1(1 << 16):
        data += chunk
        _left(deadline)
        if len(data) > limits.FILE_BYTES:
            raise limits.exceeded(limits.FILE_BYTES, "the sheet", place)
    if response.length:
        raise ConnectionError("the download broke off")
    return bytes(data)


def _left(deadline: float) -> float:
    if (seconds := deadline - time.monotonic()) <= 0:
        raise TimeoutError(f"it took more than {SECONDS} seconds")
    return seconds


def _not_shared(place: Place) -> Problem:
    return Problem("not-shared", "this sheet is not shared, so it cannot be read", place, _SHARE)
