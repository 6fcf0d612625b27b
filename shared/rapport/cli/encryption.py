"""Whether a folder is encrypted at rest, as far as Linux tells a user who is not root."""

import fcntl
import os
import re
import struct
from pathlib import Path
from typing import NamedTuple

_GET_FLAGS = 0x80006601 | struct.calcsize("l") << 16  # FS_IOC_GETFLAGS
_FSCRYPT = 0x800  # FS_ENCRYPT_FL
_ENCRYPTING = ("ecryptfs", "fuse.gocryptfs", "fuse.cryfs", "fuse.encfs", "fuse.securefs")
# cryptsetup also sets up volumes that are only checked: CRYPT-VERITY and CRYPT-INTEGRITY.
_DM_CRYPT = re.compile(r"CRYPT-(LUKS|PLAIN|LOOPAES|TCRYPT|BITLK|FVAULT)")


class Finding(NamedTuple):
    encrypted: bool | None
    """None if that cannot be told."""
    why: str


class _Mount(NamedTuple):
    point: Path
    number: str
    kind: str
    source: str


def encryption_of(folder: Path, system: Path = Path("/")) -> Finding:
    """`system` is where `proc` and `sys` are."""
    if _has_fscrypt(folder):
        return Finding(True, "fscrypt")
    try:
        return _of_place(folder.resolve(), system)
    except (OSError, ValueError, RecursionError):
        return Finding(None, "this system does not describe its volumes as Linux does")


def _has_fscrypt(folder: Path) -> bool:
    try:
        handle = os.open(folder, os.O_RDONLY)
        try:
            flags: int = struct.unpack_from("i", fcntl.ioctl(handle, _GET_FLAGS, bytes(8)))[0]
        finally:
            os.close(handle)
    except OSError:
        return False
    return bool(flags & _FSCRYPT)


def _of_place(place: Path, system: Path) -> Finding:
    # Of two mounts on one point, the later hides the earlier.
    above = [mount for mount in reversed(_mounts(system)) if place.is_relative_to(mount.point)]
    mount = max(above, key=lambda mount: len(mount.point.parts))
    if mount.kind in _ENCRYPTING:
        return Finding(True, mount.kind.removeprefix("fuse."))
    devices = _devices(mount, system / "sys")
    if not devices:
        return Finding(None, f"it is on {mount.kind}, which does not show the disk below it")
    return _weakest([_of_device(device, system) for device in devices])


def _mounts(system: Path) -> list[_Mount]:
    found = []
    for line in os.fsdecode((system / "proc/self/mountinfo").read_bytes()).splitlines():
        own, _, below = line.partition(" - ")
        _, _, number, _, point, *_ = own.split(" ")
        kind, source, *_ = below.split(" ")
        point = re.sub(r"\\([0-7]{3})", lambda escape: chr(int(escape[1], 8)), point)
        found.append(_Mount(Path(point), number, kind, source))
    return found


def _devices(mount: _Mount, sys: Path) -> list[Path]:
    if (device := sys / "dev/block" / mount.number).exists():
        return [device]
    if mount.kind == "btrfs":  # it has a number of its own, and may span several devices
        name = Path(mount.source).name
        for devices in sys.glob("fs/btrfs/*/devices"):
            members = list(devices.iterdir())
            if any(name in (each.name, _text(each / "dm/name")) for each in members):
                return members
    return []


def _of_device(device: Path, system: Path) -> Finding:
    device = device.resolve()
    if _DM_CRYPT.match(_text(device / "dm/uuid")):
        return Finding(True, f"dm-crypt, as {_text(device / 'dm/name')}")
    whole = device.parent if (device / "partition").exists() else device
    if below := list(whole.glob("slaves/*")):  # LVM or RAID
        return _weakest([_of_device(each, system) for each in below])
    if image := _text(whole / "loop/backing_file"):
        return _of_place(Path(image), system)
    return Finding(False, f"no dm-crypt lies between it and {device.name}")


def _weakest(findings: list[Finding]) -> Finding:
    return min(findings, key=lambda finding: (False, None, True).index(finding.encrypted))


def _text(path: Path) -> str:
    return os.fsdecode(path.read_bytes()).strip() if path.exists() else ""
