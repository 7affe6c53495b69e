"""What the store holds for the device itself, and for no one party."""

from scarbook.saves.storage.mirror import Mirror

LAST_OPEN, TURNED = "open", "turned"
GAME, BESTIARY = "game:", "bestiary:"
_TABLE, _LISTED, _DRAFT = "table:", "listed:", "draft:"


class Belongings(Mirror):
    def preference(self, name: str) -> str:
        return self._texts.get(name, "")

    def prefer(self, name: str, value: str) -> None:
        self._put(name, value)

    @property
    def last_open(self) -> str:
        return self._texts.get(LAST_OPEN, "")

    def remember_open(self, party_id: str | None) -> None:
        self._put(LAST_OPEN, party_id)

    @property
    def turned_to(self) -> str:
        """The route of the players' view, for as long as this device shows nothing else."""
        return self._texts.get(TURNED, "")

    def turn_to_players(self, route: str | None) -> None:
        self._put(TURNED, route)

    @property
    def tables(self) -> dict[str, str]:
        """The table links that this device follows, by their keys."""
        return self._under(_TABLE)

    def keep_table(self, key: str, link: str | None) -> None:
        self._put(_TABLE + key, link)

    @property
    def games(self) -> dict[str, str]:
        """The texts of the user's own games and add-ons, by their ids."""
        return self._under(GAME)

    def keep_game(self, game_id: str, text: str | None, listed: str | None = None) -> None:
        """``listed`` is what a list shows of it, and can be worked out again."""
        self._put(GAME + game_id, text)
        self._put(_LISTED + game_id, listed, spare=True)
        if text is None:
            self.keep_draft(game_id, None)

    @property
    def drafts(self) -> dict[str, str]:
        """What the editor remembers of a file besides its text, by the file's id."""
        return self._under(_DRAFT)

    def keep_draft(self, game_id: str, text: str | None) -> None:
        self._put(_DRAFT + game_id, text)

    def game_listed(self, game_id: str) -> str:
        return self._texts.get(_LISTED + game_id, "")

    @property
    def bestiaries(self) -> dict[str, str]:
        """By their games' keys."""
        return self._under(BESTIARY)

    def keep_bestiary(self, game: str, text: str) -> None:
        self._put(BESTIARY + game, text or None)

    def _under(self, prefix: str) -> dict[str, str]:
        return {key.removeprefix(prefix): text for key, text in self._texts.items() if key.startswith(prefix)}
