decks-title = Montar deck
decks-own = Meus decks
decks-class = Turma
decks-student = Aluno
decks-guest = Visitante
decks-new = Deck vazio
decks-new-name = Meu deck
decks-none = Nenhum deck ainda. O jeito mais rápido é copiar um deck pronto: escolha um abaixo.
decks-ready = Começar de um deck pronto
decks-copy = Copiar { $name }
decks-copy-name = { $name } (cópia)
decks-delete = Excluir { $name }
decks-delete-question = Excluir “{ $name }”?
decks-delete-consequence = Não será possível recuperar este deck.
decks-delete-now = Excluir o deck
decks-unfinished = Ainda não dá para jogar
decks-binder = Todas as cartas
decks-this-card = Carta escolhida
decks-this-deck = Meu deck ({ $count })
decks-search = Buscar por nome ou efeito
decks-all = Todas
decks-monsters = Monstros
decks-spells = Magias
decks-traps = Armadilhas
decks-extra = Adicional
decks-no-card = Nenhuma carta encontrada
decks-search-tip = Tente menos palavras ou outro tipo de carta, Nível ou ATK.
decks-add = Pôr { $card } no { $part }
decks-remove = Tirar { $card } do { $part }
decks-name = Nome do deck
decks-legal = Pronto para jogar. As mudanças são salvas na hora.
decks-faults = { $fault } Outros ajustes pendentes: { $count }.
decks-size = de { $least } a { $most }
decks-not-in-rules = Estas regras não têm este tipo de monstro.
decks-not-drawn = Esta carta não é comprada: ela espera no Deck Adicional.
decks-odds = Chance nas { $hand } primeiras cartas
decks-percent = { $whole },{ $tenth }%
decks-odds-working = Das { $all } mãos possíveis, { $without } só têm as outras { $rest } cartas. Todas as demais têm esta.
decks-odds-advice = Ponha esta carta em um Deck de cinco cartas ou mais para ver a chance de começar com ela.
decks-level = Qualquer Nível
decks-level-of = Nível { $span }
decks-atk = Qualquer ATK
decks-close = Fechar
decks-price = { $count ->
    [one] { $count } habilidade
   *[other] { $count } habilidades
}
decks-locked = { $count ->
    [one] Domine mais { $count } habilidade, de qualquer tema, para pôr esta carta nos seus decks.
   *[other] Domine mais { $count } habilidades, de quaisquer temas, para pôr esta carta nos seus decks.
}
decks-locked-guest = { $count ->
    [one] O aluno ganha esta carta ao dominar { $count } habilidade. Volte e escolha o seu nome.
   *[other] O aluno ganha esta carta ao dominar { $count } habilidades. Volte e escolha o seu nome.
}
decks-not-earned = Você ainda não ganhou “{ $card }”.
decks-to-earn = Cartas que falta ganhar: { $count }
trial-title = Testar a mão
trial-field = No campo desde o início
trial-hand = Na mão: { $held } · Restam no Deck: { $left }
trial-draw = Comprar mais uma
trial-again = Embaralhar de novo
