"""Facts as running text, which names each character once."""

from scarbook.words import Sentences, Text, render, with_full_stop


class Story(Sentences):
    """An event, told as in "Ogre attacks Pip. Hit points 21 → 0. Dying"."""

    __slots__ = ()

    def render(self, language: str) -> str:
        told, named, follows_attack = [], "", False
        for part in self.parts:
            arguments = part.arguments if isinstance(part, Text) else {}
            words, name = render(part, language), str(arguments.get("name", ""))
            # Older logs and other people's games put dots between the parts.
            words = words.replace(f"{name} · ", f"{name}: ", 1 if name else 0).replace(" · ", ", ")
            # "Ada attacks Thug. Down." would not say who is down.
            if name and name == named and not (follows_attack and "state" in arguments):
                words = words.removeprefix(f"{name}: ")
            names = tuple(filter(None, (name, str(arguments.get("attacker", "")))))
            told.append(with_full_stop(words if words.startswith(names) else words[:1].upper() + words[1:]))
            named, follows_attack = name or named, bool(arguments.get("attacker"))
        return " ".join(filter(None, told))
