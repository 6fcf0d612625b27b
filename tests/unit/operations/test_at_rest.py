"""Who can read the data folder, and whether its disk is known to be encrypted."""

import fcntl
import os
import stat
import struct

import pytest

from rapport.cli.encryption import encryption_of
from rapport.events.alerts import AlertNote
from rapport.runner import embedded
from rapport.settings import Settings
from rapport_console import tls
from rapport_console.settings import ConsoleSettings
from rapport_console.store import Store
from rapport_robot.shelf import Shelf

NOTE = AlertNote(alert="a", robot="gym", time=1, step="raised", reason="fall")


@pytest.fixture(autouse=True)
def _widest_umask():
    before = os.umask(0)
    yield
    os.umask(before)


def open_to_others(folder):
    paths = (folder, *folder.rglob("*"))
    return {str(path.relative_to(folder)) for path in paths if path.stat().st_mode & 0o077}


async def test_the_journal_makes_a_private_folder_and_private_files(context):
    await context.journal.note_alert(NOTE)
    assert (context.settings.data / "journal.sqlite-wal").exists()
    assert open_to_others(context.settings.data) == set()


def test_the_console_makes_a_private_folder_and_private_files(tmp_path):
    store = Store(data := tmp_path / "new" / "data")
    store.pair("gym", True)
    tls.certificate_for(ConsoleSettings(), data)
    assert len(list(data.iterdir())) == 5
    assert open_to_others(tmp_path / "new") == set()
    store.close()


def test_a_cache_inside_the_data_folder_makes_it_private_too(tmp_path):
    shelf = Shelf(tmp_path / "data" / "cache" / "spoken", 16000)
    shelf.write("Well done.", 1, bytes(100))
    assert shelf.read("Well done.", 1)
    assert open_to_others(tmp_path / "data") == set()


async def test_a_folder_that_was_left_open_is_closed_at_the_next_start(settings, tmp_path):
    (settings.data / "knowledge").mkdir(parents=True)
    for name in ("journal.sqlite", "people.sqlite.lock", "knowledge/exercises.json"):
        (settings.data / name).touch()
    async with embedded(settings):
        assert open_to_others(settings.data) == set()


async def test_in_a_folder_that_is_not_its_own_only_its_files_are_closed(tmp_path):
    (project := tmp_path / "project").mkdir()
    (project / "cache").mkdir()
    for name in ("thesis.txt", "journal.sqlite"):
        (project / name).touch()
    (project / "backups.json").symlink_to("thesis.txt")
    async with embedded(Settings.load(data=project)):
        assert open_to_others(project) == {".", "cache", "thesis.txt", "backups.json"}


async def test_a_folder_that_everyone_shares_stays_so_even_when_it_is_empty(settings):
    settings.data.mkdir()
    settings.data.chmod(0o1777)
    async with embedded(settings) as context:
        await context.journal.note_alert(NOTE)
        assert open_to_others(settings.data) == {"."}
    assert stat.S_IMODE(settings.data.stat().st_mode) == 0o1777


class Machine:
    """A made-up /proc and /sys, laid out as Linux's are."""

    def __init__(self, root):
        self.root, self.data = root, root / "the home" / "data"
        self.data.mkdir(parents=True)
        self._numbers = {}
        self._write("proc/self/mountinfo", "")
        self.device("sda")
        for partition in ("sda1", "sda2", "sda3"):
            self.device(f"sda/{partition}", partition="1")
        self.mount("/", "sda/sda1")

    def device(self, name, on=(), **files):
        self._numbers[name] = number = f"8:{len(self._numbers)}"
        self._link(f"sys/dev/block/{number}", name)
        self._write(f"sys/devices/{name}/dev", number)
        for key, text in files.items():
            self._write(f"sys/devices/{name}/{key.replace('_', '/', 1)}", text + "\n")
        for below in on:
            self._link(f"sys/devices/{name}/slaves/{below.split('/')[-1]}", below)
        return name

    def luks(self, name, on):
        return self.device(name, [on], dm_uuid=f"CRYPT-LUKS2-0f3a-{name}", dm_name="vault")

    def lvm(self, name, *on):
        return self.device(name, on, dm_uuid="LVM-k2Jx", dm_name="vg-home")

    def btrfs(self, *devices):
        for device in devices:
            self._link(f"sys/fs/btrfs/0f3a/devices/{device.split('/')[-1]}", device)
        return {"kind": "btrfs", "source": "/dev/mapper/vault"}

    def mount(self, point, device=None, kind="ext4", source="none"):
        number, point = self._numbers.get(device, "0:40"), str(point).replace(" ", r"\040")
        with (self.root / "proc/self/mountinfo").open("a") as mounts:
            print(f"30 1 {number} / {point} rw shared:1 - {kind} {source} rw", file=mounts)

    def _write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)

    def _link(self, name, device):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).symlink_to(self.root / "sys/devices" / device)


VOLUMES = {
    "a partition": (False, lambda m: {"device": "sda/sda2"}),
    "LUKS": (True, lambda m: {"device": m.luks("dm-0", "sda/sda2")}),
    "LVM": (False, lambda m: {"device": m.lvm("dm-0", "sda/sda2")}),
    "LVM on LUKS": (True, lambda m: {"device": m.lvm("dm-1", m.luks("dm-0", "sda/sda2"))}),
    "LUKS on LVM": (True, lambda m: {"device": m.luks("dm-1", m.lvm("dm-0", "sda/sda2"))}),
    "LVM half on LUKS": (
        False,
        lambda m: {"device": m.lvm("dm-1", m.luks("dm-0", "sda/sda2"), "sda/sda3")},
    ),
    "a partition of RAID on LUKS": (
        True,
        lambda m: {
            "device": m.device(
                m.device("md0", [m.luks("dm-0", "sda/sda2")]) + "/md0p1", partition="1"
            )
        },
    ),
    "dm-integrity": (
        False,
        lambda m: {"device": m.device("dm-0", ["sda/sda2"], dm_uuid="CRYPT-INTEGRITY-home")},
    ),
    "an image on a partition": (
        False,
        lambda m: {"device": m.device("loop0", loop_backing_file="/home.img")},
    ),
    "btrfs on LUKS": (True, lambda m: m.btrfs(m.luks("dm-0", "sda/sda2"))),
    "btrfs half on LUKS": (False, lambda m: m.btrfs(m.luks("dm-0", "sda/sda2"), "sda/sda3")),
    "gocryptfs": (True, lambda m: {"kind": "fuse.gocryptfs"}),
    "a container's own files": (None, lambda m: {"kind": "overlay"}),
    "a server": (None, lambda m: {"kind": "nfs4"}),
}


@pytest.mark.parametrize("volume", VOLUMES)
def test_encryption_is_found_under_any_stack_of_devices(tmp_path, volume):
    machine = Machine(tmp_path)
    expected, build = VOLUMES[volume]
    machine.mount(machine.data.parent, kind="ecryptfs")  # hidden by the next
    machine.mount(machine.data.parent, **build(machine))
    machine.mount(f"{machine.data}-other", kind="ecryptfs")
    assert encryption_of(machine.data, tmp_path).encrypted is expected


def test_fscrypt_counts_on_a_plain_partition(tmp_path, monkeypatch):
    machine = Machine(tmp_path)
    assert encryption_of(machine.data, tmp_path).encrypted is False
    monkeypatch.setattr(fcntl, "ioctl", lambda *_: struct.pack("ii", 0x80800, 0))
    assert encryption_of(machine.data, tmp_path) == (True, "fscrypt")


def test_on_another_system_it_cannot_be_told(tmp_path):
    assert encryption_of(tmp_path, tmp_path).encrypted is None
