deck-part-main = Deck
deck-part-extra = Extra-Deck
deck-part-side = Side-Deck
deck-size = Das { $part } braucht { $least } bis { $most } Karten und hat { $count }.
deck-wrong-part = „{ $card }“ gehört nicht ins { $part }.
deck-not-in-rule-set = „{ $card }“ ist nach diesen Regeln nicht erlaubt.
deck-too-many = { $allowed ->
    [0] „{ $card }“ ist verboten.
    [one] „{ $card }“ ist nur einmal erlaubt.
    *[other] „{ $card }“ ist nur { $allowed }-mal erlaubt.
    }
card-unknown = Es gibt keine Karte mit der ID „{ $id }“.
card-repeated-id = Die ID „{ $id }“ kommt zweimal vor. Nur der erste Eintrag wurde geladen.
card-too-many = Mehr als { $limit } Karten: Ab hier wurde keine mehr geladen.
card-no-name = Diese Karte hat keinen Namen.
card-not-a-token = „{ $id }“ ist keine Spielmarke: Dazu fehlt „class: Token(…)“.
card-numbers = Stufe oder Rang reichen von 1 bis { $level }, der Pendelbereich bis { $scale }, ATK und DEF bis { $points }.
card-defence = Jedes Monster braucht „def“; nur ein Linkmonster hat keine.
card-materials = Ein Fusions- oder Xyz-Monster braucht 2 bis 5 Materialien, ein Linkmonster Pfeile, jeden nur einmal.
card-too-many-parts = Eine Karte hat höchstens { $limit } Effekte, ein Effekt höchstens { $limit } Aktionen.
card-timing = „when“, „from“ oder „answers“ eines Effekts passt nicht zu dieser Kartenart.
card-no-target = Eine Aktion braucht ein Ziel, aber ihr Effekt hat kein „target“.
card-no-moment = „That“, „Foe“ und Annullieren brauchen ein passendes „answers“ oder einen Auslöser.
card-hidden-cards = Karten in Hand oder Deck können kein Ziel sein, und die des Gegners lassen sich nicht wählen.
card-two-picked-costs = Bei den Kosten eines Effekts dürfen nur einmal Karten gewählt werden.
card-amount-needs-chain = Ein dauerhafter Effekt kann weder würfeln noch eine andere ATK lesen.
layout-no-place = „{ $id }“ kann so nicht auf dem Feld liegen.
layout-too-many = Eine Stellung hat höchstens { $limit } Karten.
