print-failed = Não foi possível criar o PDF: { $detail }
print-not-pdf = { $file }: o nome do arquivo deve terminar em .pdf. Nada foi gravado.
print-no-questions = Não há questões para imprimir. Escolha um tema que tenha questões.
print-no-students = É preciso ter uma turma com alunos. Cadastre-os no painel do professor, em Turmas.
print-unknown-topic = Não há tema nem banco “{ $name }”. Existem estes: { $known }
print-unreadable = Uma folha impressa guardada nos registros não pôde ser lida e ficou como estava. Os resultados já lançados estão salvos. ({ $detail })
print-written = Salvo em { $file } (páginas: { $pages })

## Sheets of questions

print-question-cards = Cartões de questões
print-worksheet = Lista de exercícios
print-exit-ticket = Bilhete de saída
print-score-sheet = Folha de pontuação
print-fronts-caption = Math Duel · Imprima frente e verso, virando pela borda longa, em tamanho real. Corte por este lado.
print-answer = Resposta
print-name = Nome
print-class = Turma
print-date = Data
print-version = { $title } (versão { $letter })
print-key = Gabarito
print-key-of = Gabarito: { $title }
print-key-advice = Lance os resultados no painel do professor, em No papel: 1 para certa, 0 para errada.
print-score-advice = Depois de cada questão, o oponente preenche o próximo quadro de quem atacou: 1 se acertou, 0 se errou.
print-asked-at-table = Questão feita na mesa, da folha de pontuação

## The kit

kit-title = Math Duel: kit para imprimir e jogar
kit-subtitle = Kit do jogo
kit-printing = Como imprimir
kit-actual-size = Imprima em tamanho real (100%), sem “ajustar à página”. Assim, esta régua mede 10 cm e as cartas, 59 × 86 mm.
kit-part-leaflet = Páginas { $first }–{ $last }: as regras. Cabem na frente e no verso de uma folha.
kit-part-mats = Páginas { $first }–{ $last }: dois tabuleiros, só na frente. Ponha as três folhas de cada um lado a lado e una com fita.
kit-part-cards = Páginas { $first }–{ $last }: as { $cards } cartas, de preferência em papel grosso. Corte de marca a marca e separe nos decks abaixo.
kit-part-backs = Página { $first }: o verso das cartas, se quiser. Imprima atrás de cada folha de cartas antes de cortar.
kit-cards-caption = Math Duel · Cartas, folha { $sheet } de { $sheets } · 59 × 86 mm em tamanho real
kit-backs-caption = Math Duel · Verso, para imprimir atrás de cada folha de cartas
kit-leaflet = Math Duel: como jogar
kit-more-rules = As regras completas e um primeiro duelo guiado estão no aplicativo, em “Aprender o jogo”.
mat-sheet = Folha { $sheet } de 3
mat-monster = Monstro
mat-spell = Magia ou Armadilha
mat-field = Magia de Campo
mat-pendulum = Pêndulo
mat-extra = Deck Adicional
mat-deck = Deck
mat-graveyard = Cemitério
mat-banished = Banidas
mat-life = Pontos de Vida: 8000
mat-turn = O seu turno
    .text =
        1. Compre uma carta.
        2. Fase de Apoio.
        3. Fase Principal: Invoque ou baixe um monstro; Magias e Armadilhas à vontade.
        4. Fase de Batalha, menos no primeiro turno do duelo.
        5. Fase Principal 2, depois da batalha.
        6. Fase Final: fique com até seis cartas.
mat-attack = Todo ataque
    .text =
        Diga o atacante e o alvo e responda a uma questão de matemática.
        ✓ Acertou: o ataque acontece.
        ✗ Errou, contra um monstro: não há batalha e o ataque foi gasto.
        ✗ Errou, no ataque direto: você ainda perde PV iguais ao ATK do seu monstro.

## The teacher’s page

paper-print = Imprimir
paper-results = Lançar resultados
paper-exit-ticket-advice = Três questões por aluno para o fim da aula: as mesmas habilidades para todos, com números diferentes para cada um. O gabarito vem nas últimas páginas. Depois, lance os resultados com uma tecla por resposta.
paper-worksheet-advice = Questões da mais fácil à mais difícil, com espaço para as contas. Cada versão tem outros números. O gabarito, com as resoluções, vem nas últimas páginas.
paper-kit-advice = O jogo para dois jogadores em uma mesa: dois decks com marcas de corte, dois tabuleiros e as regras. A primeira página explica como imprimir.
paper-question-cards-advice = Para os duelos nas mesas: a questão na frente e a resposta, com a resolução, no verso. Imprima frente e verso, virando pela borda longa.
paper-score-sheet-advice = A lista da turma, com um quadro para cada resposta nas mesas. Imprima uma cópia por mesa. Se você escolher um só tema, os resultados contam para ele.
paper-preview = Uma página como será impressa
paper-save = Salvar em PDF
paper-save-advice = Depois, abra o arquivo e imprima em tamanho real.
paper-ink = Tinta
paper-colour = Colorido
paper-ink-saving = Econômico
paper-cards = Cartões
paper-questions = Questões
paper-versions = Versões
paper-topics = Temas
paper-choose-topics = Escolher temas
paper-other-questions = Outras questões
paper-size = Papel
paper-letter = Carta
paper-language = Idioma da impressão
paper-done = Pronto
paper-none = Nada à espera de resultados
paper-none-advice = Os bilhetes de saída, as tarefas e as folhas de recuperação e de pontuação que você imprimir para esta turma aparecem aqui.
paper-older = Mostrar anteriores
paper-progress = Alunos lançados: { $marked } de { $students }
paper-print-again = Imprimir de novo
paper-remove = Remover
paper-remove-question = Remover da lista?
paper-remove-consequence = Os resultados já lançados continuam nos registros. Não será possível lançar outros deste papel.
paper-at = { $name }: resposta { $number }
paper-at-end = Todas as respostas deste aluno já foram lançadas
paper-right-answer = Resposta certa
paper-right = Certa (1)
paper-wrong = Errada (0)
paper-clear = Apagar a marca
paper-key-absent = Enter: pular quem faltou
paper-key-next = Enter: próximo aluno
paper-keys =
    1: certa. 0: errada. Tudo é salvo na hora.
    { $next }
    Backspace: desfazer a última marca
    Setas: ir a um quadro. Delete: apagar
    Letras: saltar para um nome

## Homework and recovery sheets

print-homework = Tarefa de casa
print-recovery = Recuperação
print-example = Exemplo resolvido
print-nobody-weak = Ninguém desta turma tem uma habilidade fraca nestes temas, ou ainda há poucas respostas para saber.
print-too-many = Uma folha comporta até { $most } questões. Tire algumas.
print-unknown-question = Não há uma questão “{ $name }” que possa ser feita. O nome de uma questão tem a forma banco/questão.
paper-homework-advice = Questões que você escolhe, ou sorteadas dos temas, com gabarito. Os resultados lançados contam para a nota.
paper-recovery-advice = Uma folha para cada aluno que precisa: até três das suas habilidades mais fracas, cada uma com um exemplo resolvido. Os resultados lançados contam para a nota.
paper-title = Título
paper-pick = { $count ->
    [0] Escolher as questões
    *[other] Questões escolhidas: { $count }
    }
paper-pick-advice = A folha traz estas questões, nesta ordem. Sem nenhuma, o aplicativo sorteia algumas dos temas.
paper-personal = Outros números para cada aluno
paper-keep-to-topics = Só alguns temas
