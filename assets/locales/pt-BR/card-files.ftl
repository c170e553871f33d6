deck-part-main = Deck
deck-part-extra = Deck Adicional
deck-part-side = Deck Auxiliar
deck-size = O { $part } precisa ter de { $least } a { $most } cartas, e tem { $count }.
deck-wrong-part = “{ $card }” não pode ficar no { $part }.
deck-not-in-rule-set = “{ $card }” não vale nestas regras.
deck-too-many = { $allowed ->
    [0] A carta “{ $card }” é proibida.
    [one] Só é permitida uma cópia de “{ $card }”.
    *[other] Só são permitidas { $allowed } cópias de “{ $card }”.
    }
card-unknown = Não existe carta com o id “{ $id }”.
card-repeated-id = O id “{ $id }” aparece duas vezes. Só o primeiro foi carregado.
card-too-many = Mais de { $limit } cartas: daqui em diante nenhuma foi carregada.
card-no-name = Esta carta não tem nome.
card-not-a-token = “{ $id }” não é uma ficha: falta “class: Token(…)”.
card-numbers = Nível ou Classe vai de 1 a { $level }, a escala até { $scale }, e ATK e DEF até { $points }.
card-defence = Todo monstro precisa de “def”, menos o Monstro Link, que não tem.
card-materials = Um Monstro de Fusão ou Xyz precisa de 2 a 5 matérias; um Monstro Link precisa de setas, sem repetir.
card-too-many-parts = Uma carta tem no máximo { $limit } efeitos, e um efeito no máximo { $limit } ações.
card-timing = O “when”, “from” ou “answers” de um efeito não combina com este tipo de carta.
card-no-target = Uma ação precisa de alvo, mas o efeito não tem “target”.
card-no-moment = “That”, “Foe” e negar exigem um “answers” ou gatilho adequado.
card-hidden-cards = Cartas na mão ou no deck não podem ser alvo, e as do oponente não podem ser escolhidas.
card-two-picked-costs = Só um dos custos de um efeito pode pedir a escolha de cartas.
card-amount-needs-chain = Um efeito contínuo não pode lançar dado nem ler outro ATK.
layout-no-place = “{ $id }” não pode ficar assim no campo.
layout-too-many = Uma posição tem no máximo { $limit } cartas.
