"""Why a live link cannot do what was asked. The text's `[live.trouble]` words each."""

_STATUS = {
    "bad_request": 400,
    "no_key": 401,
    "wrong_key": 403,
    "not_yours": 403,
    "unknown": 404,
    "gone": 404,
    "conflict": 409,
    "too_few_players": 409,
    "too_many_reports": 409,
    "deleted": 410,
    "too_long": 413,
    "off": 503,
    "unavailable": 503,
    "full": 507,
}


class Trouble(Exception):
    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason, self.status = reason, _STATUS[reason]
