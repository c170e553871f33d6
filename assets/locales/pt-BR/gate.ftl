gate-attacks-directly = { $name } ataca { $other } diretamente
gate-attacks-monster = { $name } ataca um monstro
gate-stake-direct = Se errar, você perde { $life } PV.
gate-stake-monster = Se errar, você perde este ataque.
gate-stake-rebound = Rebote: vale um ponto, e não há nada a perder.
gate-teacher = Professor (F2)
gate-veto = Vetar (F8)
gate-give-up = Não sei
gate-give-up-question = Deixar sem resposta? Conta como erro.
gate-give-up-yes = Sim, não sei
gate-pick = { $name }, escolha a questão
gate-pick-this = Questão { $number }
gate-write = { $name }, escreva a questão
gate-write-advice = { $name }, não olhe para o teclado.
gate-leave-to-bank = Deixar o banco perguntar
gate-everyone-works = As duas equipes resolvem no papel. Qualquer um pode ser sorteado.
gate-draw = Sortear quem responde
gate-drawn = { $name } responde
gate-spoken = O professor pergunta
gate-topic = Tema
gate-mark-right = Certa (tecla 1)
gate-mark-wrong = Errada (tecla 0)
gate-right = Acertou!
gate-wrong = Não foi desta vez
gate-timed-out = O tempo acabou
gate-wrong-key = Quem perguntou errou a resposta
gate-void = Questão anulada
gate-authors-key = O autor respondeu: { $key }
gate-goes-through = O ataque está liberado.
gate-no-battle = Sem batalha: este monstro gastou o ataque.
gate-penalty = Sem ataque, e { $name } perde { $life } PV.
gate-answer-of = Resposta de { $name }
gate-attack = Atacar!
gate-continue = Continuar
gate-dispute = Tem certeza de que acertou? Chame o professor.
gate-rebound = Rebote para { $noun ->
    [Equipe] a { $name }
    [Time] o { $name }
    *[other] { $name }
    }
gate-show-solution = Mostrar a resolução
gate-rebound-won = Acertou no rebote!
gate-rebound-lost = O rebote também não entrou
written-calculate = Calcule { $maths }.
written-solve = Resolva { $maths }.
written-incomplete = Escreva a questão e também a resposta.
written-too-long = Uma questão pode ter no máximo { $limit } caracteres.
written-author = Quem escreve?
written-no-author = Escolha quem escreveu a questão.
written-question = Sua questão
written-example = x2-x-2, ou 3/4 + 1/6, ou uma pergunta por extenso
written-answer = A resposta (fica oculta)
written-warning = Se a sua própria resposta estiver errada, o ataque passa.
written-pose = Perguntar
written-keep = Guardar
written-prepared = Preparadas antes
written-pose-prepared = Usar a nº { $number }
gate-atk = { $atk } ATK
gate-stake-none = Sem ataque, e nada a perder.
gate-clock-stands = O tempo está parado.
gate-hint = Dica:
gate-buy-hint = Dica: { $price } de { $held } (F3)
gate-free-hint = Dica (F3)
gate-rebound-point = { $name } ganha um ponto para { $noun ->
    [Equipe] a { $team }
    [Time] o { $team }
    *[other] a equipe { $team }
    }.
gate-unchecked-key = A resposta do autor, que ninguém conferiu
gate-key-withdrawn = A resposta do autor foi retirada.
dispute-title = Duas respostas. O professor decide.
dispute-advice = O aplicativo não consegue conferir esta questão. Até a decisão, ela não conta para ninguém.
dispute-answer = A resposta dada
dispute-author = A resposta do autor
dispute-answer-right = Esta está certa (tecla 1)
dispute-author-right = Esta está certa (tecla 2)
dispute-neither = Nenhuma (tecla 0)
round-hands-advice = Escreva sua resposta bem grande e deixe virada para baixo.
round-devices-advice = Responda no seu aparelho. Qualquer resposta do ataque pode ser sorteada.
round-own-numbers = Seu aparelho mostra os seus números. Sem aparelho, use estes.
round-cards-advice = Levante seu cartão com a sua letra para cima.
round-suits-no-cards = Esta é sem cartões: resolva no papel. Qualquer um pode ser sorteado.
round-close = Encerrar a rodada
round-in = { $given } de { $all }
round-has-answered = { $name } respondeu
round-is-missing = Falta { $name }
round-key-in = A resposta de { $name }
round-key-in-advice = Aperte a letra no teclado, e a turma não vê qual foi.
round-drawn-right = Sorteio: { $name }. Acertou!
round-drawn-wrong = A resposta sorteada não acertou
round-class-right = { $percent }% acertaram
round-first-try = Na primeira tentativa foram { $percent }%.
round-how-many = Quem acertou?
round-share = { $right } de { $all }
round-insight = +{ $amount } Intuição
round-common-answers = Erros mais comuns
round-students = { $count ->
    [one] 1 aluno
    *[other] { $count } alunos
    }
round-count = Acertos:
round-count-of = Acertos de { $name }
round-discuss = Discutir e refazer (F4)
round-discuss-advice = Explique a quem está ao lado como você resolveu. Depois ela volta com números novos.
round-ask-again = Perguntar de novo
round-cards-wait = Resolva e deixe o cartão virado para baixo.
