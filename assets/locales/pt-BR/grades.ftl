grades-title = Notas e faltas
grades-tab = Notas
grades-start = Qual é o período da nota?
grades-start-advice = Defina as datas do bimestre uma vez, para todas as turmas. As notas e a frequência saem das próprias aulas.
grades-set-term = Definir o período

## A period

grades-first-term = 1º bimestre
grades-term = Período de nota
grades-term-advice = Vale para todas as suas turmas. As notas que você alterou ficam como estão se você mudar algo aqui.
grades-term-name = Nome do período
grades-edit-term = Datas e pesos
grades-new-term = Novo período
grades-delete-term = As notas que você alterou neste período são apagadas, em todas as turmas. As respostas e a frequência ficam.
grades-unnamed = Dê um nome ao período.
grades-scale = Escala
grades-scale-ten = 0 a 10, com décimos
grades-scale-ten-halves = 0 a 10, de meio em meio
grades-scale-ten-whole = 0 a 10, só inteiros
grades-scale-percent = 0 a 100
grades-scale-letters = Conceitos de A a F
grades-scale-six = 1 a 6 (1 é a melhor)
grades-weight = Peso da participação (acertos: { $results }%)
grades-least = Mínimo de respostas para ter nota
grades-bound = Nota { $grade } a partir de
grades-rules = { $scale } · acertos { $results }%, participação { $participation }% · mínimo de respostas: { $least }
grades-how = Como é calculada
grades-method = Acertos são a porcentagem de respostas certas, nas aulas e no papel. Participação é quanto o aluno tentou das questões que recebeu. O treino nunca conta, e nem faltar nem ser pouco sorteado baixa a nota. No arredondamento, 5 vai para cima.

## The grades

grades-grade = Nota
grades-computed = Nota calculada
grades-results = Acertos
grades-participation = Participação
grades-tried = Questões tentadas
grades-chances = Questões recebidas
grades-note = Motivo do professor
grades-list-advice = Clique em um aluno para ver a conta ou alterar a nota.
grades-ungraded = Alunos ainda sem nota: { $count }
grades-off-scale = Notas que você deu em outra escala: { $count }. Elas ficam assim até você alterá-las.
grades-changed-from = Alterada pelo professor; calculada: { $computed }
grades-given = Dada pelo professor
grades-too-few = Poucas respostas: { $answers } de { $least }
grades-too-few-advice = Com tão poucas respostas ({ $answers } das { $least } necessárias), a nota não é calculada. Uma tarefa ou um bilhete de saída traz mais respostas, ou você pode dar a nota.
grades-archived = Arquivado
grades-right-of = Respostas certas: { $right } de { $of }
grades-tried-of = Questões tentadas: { $tried } de { $of }
grades-part-team = Nas aulas em equipes
grades-part-individual = Em duelos e nas mesas
grades-part-paper = No papel
grades-part-hard = Entre elas, questões difíceis
grades-part-written = Fora da conta, por serem questões de colegas: { $count }
grades-part-void = Fora da conta, por estarem anuladas: { $count }
grades-part-given-up = Desistiu: { $count }
grades-part-blank = Não respondeu, tendo aparelho ou cartão: { $count }
grades-part-absent = Faltas: { $count } (justificadas: { $excused })
grades-lowers-nothing = Faltar ou ser pouco sorteado não baixa a nota.
grades-own = Sua nota, no lugar desta
grades-own-note = Motivo (opcional)
grades-own-save = Alterar a nota
grades-own-undo = Voltar à nota calculada
grades-close = Fechar
grades-type-ten = De 0 a 10, como 7,5
grades-type-percent = Um número inteiro de 0 a 100
grades-type-letters = De A a F, como B ou B+
grades-type-six = De 1 a 6, como 2 ou 2-
grades-export-advice = As linhas seguem o diário da escola, com uma linha vazia onde ele tem um aluno que não está aqui. Assim, dá para colar uma coluna inteira. O arquivo xlsx traz as notas, a frequência e as regras.

## Attendance

grades-attendance = Frequência
grades-absences = Faltas
grades-lessons = Dias de aula
grades-excused = Das quais justificadas
grades-late = Atrasos
grades-attended = Presença
grades-day = { $weekday ->
    [1] seg
    [2] ter
    [3] qua
    [4] qui
    [5] sex
    [6] sáb
    *[7] dom
    } { $day }
grades-no-days = Ainda não há chamada neste período
grades-no-days-advice = Desmarque quem faltou ao começar uma aula em equipes ou ao distribuir a turma nas mesas, e o dia aparece aqui.
grades-correct-advice = Clique para corrigir.
grades-earlier-days = Dias anteriores
grades-later-days = Dias seguintes
grades-add-day = Adicionar um dia
grades-add-day-advice = Para uma aula sem o jogo. Todos começam como presentes; depois, marque quem faltou.
grades-day-within = Digite um dia deste período: { $span }
grades-strike-day = Não houve aula: tirar este dia
presence-present = Presente
    .letter = P
presence-late = Atraso
    .letter = A
presence-left = Saiu antes
    .letter = S
presence-absent = Falta
    .letter = F
presence-excused = Falta justificada
    .letter = FJ

## The commands

grades-format = { $file }: o nome deve terminar em .csv ou .xlsx. Nada foi gravado.
grades-no-period = Nenhum período de nota foi salvo. Defina um no painel do professor, ou informe as datas com --from e --to.
grades-unknown-period = Não há um período “{ $name }”. Existem estes: { $known }
