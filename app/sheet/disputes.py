"""Two copies of one game that differ. Both stay on the sheet, and one counts, until someone says which is right."""

from app.sheet.model import Sheet


def first_dispute(sheet: Sheet) -> list[int]:
    """The numbers of the copies of the first game that is in dispute."""
    disputed = next((row for row in sheet.rows if row.is_disputed), None)
    if not disputed:
        return []
    return [number for number, row in enumerate(sheet.rows, 1) if row is disputed or row.is_copy_of(disputed)]


def keeping_only(sheet: Sheet, number: int) -> Sheet:
    """That copy takes the place of the first, as a revision later than any of them."""
    numbers, kept = first_dispute(sheet), sheet.rows[number - 1]._replace(is_disputed=False)
    if kept.source:
        sources = [sheet.rows[each - 1].source for each in numbers]
        latest = max(source.revision for source in sources if source and source.id == kept.source.id)
        kept = kept._replace(source=kept.source._replace(revision=latest + 1))
    rows = {each: row for each, row in enumerate(sheet.rows, 1) if each not in numbers[1:]} | {numbers[0]: kept}
    return sheet._replace(rows=tuple(rows.values()))


def keeping_all(sheet: Sheet) -> Sheet:
    """They were different games after all, so the later ones give up what made them copies."""
    rows = list(sheet.rows)
    for number in first_dispute(sheet):
        if (row := rows[number - 1]).is_disputed:
            rows[number - 1] = row._replace(is_disputed=False, source=None, slot=row.slot._replace(table=0))
    return sheet._replace(rows=tuple(rows))
