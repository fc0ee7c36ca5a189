"""Works out what restoring a backup would change, before anything is touched."""

from .verdicts import DAMAGED, in_use, is_ours, judged, same_content

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .verdicts import Saves

LARGEST_SAVE = 1 << 20


class Plan:
    def __init__(self, folder: "Saves", backup: "Saves") -> None:
        present = {
            name: data for name, data in folder.items() if name in backup or is_ours(name, data)
        }
        self.damaged = judged(backup, DAMAGED)
        self.restored = sorted(name for name in backup if name not in self.damaged)
        self.before = {name: present[name] for name in in_use(present)}
        self.writes = {name: backup[name] for name in in_use(backup) if name not in self.damaged}
        # What the backup has only in damaged form stays. So does all, if it has no save in use.
        spared = {other for name in self.damaged for other in same_content(name)}
        staying = spared | set(self.writes or present)
        self.removed = [name for name in in_use(present) if name not in staying]
        changed = [name for name, data in self.writes.items() if present.get(name, data) != data]
        self.lost = sorted(self.removed + changed)
        self._add_set_aside(present, backup)

    def _add_set_aside(self, present: "Saves", backup: "Saves") -> None:
        """What was set aside is never overwritten, nor added twice."""
        taken = set(present) | set(backup)
        there = {(name.rpartition(".")[0], content) for name, content in present.items()}
        for name, content in sorted(backup.items()):
            stem = name.rpartition(".")[0]
            if name.endswith(".sav") or (stem, content) in there or len(content) > LARGEST_SAVE:
                continue
            if name in present:
                number = 1
                while (name := "%s.%d" % (stem, number)) in taken:
                    number += 1
                taken.add(name)
            self.writes[name] = content
