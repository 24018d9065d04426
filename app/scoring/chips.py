"""The chips that go with a win. Each count is what the discarder pays, or on a tsumo each opponent."""

from app.scoring.hand.scorer import HandScore
from app.scoring.rules import RedChips, Rules


def chips_earned(result: HandScore) -> dict[str, int]:
    """By what earns them: `ippatsu`, `ura_dora`, `aka_dora` or `yakuman`. Empty at a table without chips."""
    rules, value = result.rules, result.score.value
    if not rules.chip:
        return {}
    closed = result.readings[0].facts.closed
    reds_count = rules.aka_chips is RedChips.ANY or (rules.aka_chips is RedChips.CLOSED and closed)
    earning = {"ippatsu", "ura_dora", "aka_dora"} if reds_count else {"ippatsu", "ura_dora"}
    earned = {line.id: line.han for line in result.score.yaku if line.id in earning}
    if chips := yakuman_chips(value.yakuman, tsumo=result.situation.tsumo, rules=rules):
        earned["yakuman"] = chips
    return earned


def yakuman_chips(multiple: int, *, tsumo: bool, rules: Rules) -> int:
    """For true yakuman: thirteen han earn only what their tiles do."""
    return multiple * rules.yakuman_chips // (2 if tsumo else 1) if rules.chip else 0
