"""A card as a PNG reply."""

from werkzeug import Response

from app.present.card.content import Card
from app.web.visit import Visit


def card_reply(visit: Visit, card: Card) -> Response:
    from app.present.card.drawing import draw  # it needs Pillow, which a browser running this site does not have

    say, rules = visit.say, visit.rules
    house_rules = [say.rules.phrase(rule, rules) for rule in visit.changes_on(visit.page.id)]
    picture = draw(card, language=visit.language, rule_set=say.t.rule[rules.id], house_rules=house_rules)
    return Response(picture, mimetype="image/png")
