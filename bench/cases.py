"""The real games that the peers can score too."""

from tests.case_files import Case, real_cases


def four_player(name: str) -> list[Case]:
    """Cases under Tenhou's plain four-player rules."""
    return [
        case
        for case in real_cases(name)
        if "rule=tenhou&" in case["url"] and not any(f"&{key}=" in case["url"] for key in ("aka", "kuitan", "pao"))
    ]
