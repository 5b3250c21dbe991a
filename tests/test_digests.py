"""Ids and seals are stored, so they must be what `hashlib` gave."""

import hashlib

from tutor.digests import sha256


def test_the_digest_is_that_of_the_parts_joined():
    assert sha256([b"rook", b"", b"\xff" * 200]) == hashlib.sha256(b"rook" + b"\xff" * 200).hexdigest()
