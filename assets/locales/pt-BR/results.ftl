results-archived-class = { $name } (arquivada)
results-no-class = Os resultados aparecem aqui
results-no-class-advice = Cadastre seus alunos, e cada resposta em um duelo fica registrada no nome deles.
results-add-students = Adicionar alunos
results-none = Nenhuma resposta aqui
results-none-advice = Jogue um duelo ou escolha acima outro período ou outra modalidade.
results-none-filtered = Nenhuma corresponde a este período, modalidade, tema e resultado.
results-period = Período
results-today = Hoje
results-last-days = Últimos { $count } dias
results-own-days = De … até …
results-from = Primeiro dia
results-to = Último dia
results-date-like = Escreva a data como { $example }
results-overview = Visão geral
results-students = Alunos × temas
results-hardest = Questões mais difíceis
results-written = Escritas pelos alunos
results-log = Todas as respostas
results-mean-time = Tempo médio
results-took-part = Participaram
results-in-need = Precisam de ajuda
results-of-students = de { $count ->
    [0] { $count } alunos
    [one] { $count } aluno
    *[other] { $count } alunos
    }
results-last-asked = Última questão
results-topics = Temas, do mais fraco ao mais forte
results-progress = Evolução
results-teach = Próxima aula: { $count ->
    [0] os { $count } temas mais fracos
    [one] o tema mais fraco
    *[other] os { $count } temas mais fracos
    }
results-teach-done = A próxima aula será sobre: { $topics }
results-teach-none = Nenhum banco tem mais questões sobre esses temas.
results-practice-note = No treino, qualquer um pode escolher qualquer nome. Por isso ele não conta para notas nem para as aulas.
results-who-needs-help = Quem precisa de ajuda, e em quê
results-nobody-weak = Ninguém, pelo que as respostas mostram.
results-unasked = Há mais tempo sem responder
results-never-asked = Nunca
results-days-ago = { $count ->
    [0] Há { $count } dias
    [one] Ontem
    *[other] Há { $count } dias
    }
results-find = Buscar aluno
results-order = Ordem
results-by-name = Por nome
results-by-need = Menos acertos
results-by-wait = Mais tempo sem vez
results-earlier-topics = Temas mais fracos
results-later-topics = Mais temas
results-topics-shown = Temas { $first }–{ $last } de { $all }
results-total = Geral
results-whole-class = Turma toda
results-no-hard = Nenhuma questão se destaca ainda
results-no-hard-advice = Uma questão aparece aqui depois de ser feita três vezes, com algum erro.
results-common-wrong = Erros mais comuns
results-no-wrong-typed = Nenhuma resposta errada foi digitada.
results-given = Resposta
results-expected = Gabarito
results-with-figure = com figura
results-overruled = Corrigida; antes: { $first }
results-restarted = { $count ->
    [0] { $count } reinícios com a questão aberta
    [one] Reinício com a questão aberta
    *[other] { $count } reinícios com a questão aberta
    }
results-all-topics = Todos os temas
results-all-verdicts = Todas
results-back = Voltar à turma
results-previous = Aluno anterior
results-next = Próximo aluno
results-review = Rever a resposta
results-first-verdict = quando foi dada
results-overruled-at = corrigida em { $time }
results-count-right = Contar como certa
results-count-wrong = Contar como errada
results-count-not = Anular
results-accept = Aceitar esta resposta daqui em diante
results-accepted = Daqui em diante, esta resposta vale para esta questão, com estes números.
results-author = Autor
results-no-written = Nenhum aluno escreveu uma questão ainda
results-no-written-advice = Na aula, deixe o oponente escrever a questão. Aqui você pode adotar as melhores em um banco.
results-adopt = Adotar em um banco
results-adopt-advice = Confira o gabarito do aluno: ele vai corrigir as respostas dos outros.
results-adopt-into = Banco
results-adopt-new = Um banco novo
results-adopt-name = Nome do novo banco
results-adopt-title = Questões dos alunos
results-adopt-now = Adotar
results-adopted-in = Adotada em “{ $bank }”
results-export = Exportar
results-pages = Boletim
results-export-gradebook = Uma linha por aluno, com totais e temas. O treino fica de fora.
results-export-answers = Uma linha por resposta, com a questão tal como foi feita.
results-export-pages = Um PDF com uma página por aluno, para imprimir e entregar.
results-export-format = Formato
results-export-xlsx = Planilha (xlsx)
results-export-letter = Carta
results-export-next = Escolher o local
results-no-prompt = Questão feita em voz alta, no quadro ou no papel
results-hands = Mãos levantadas
results-hands-by-topic = Mãos levantadas, do tema mais fraco ao mais forte
results-hands-note = { $counts }. Contagem sem nomes, que não entra nos números de nenhum aluno.
results-hands-teams = As duas equipes: { $one } e { $other }
results-handed-back = Devolvido antes: { $typed }
results-authors-key = Gabarito do autor
results-key-withdrawn = Nenhum. O do autor, “{ $key }”, está em dúvida ou foi retirado.
results-key-corrected = O do autor, “{ $key }”, foi corrigido.
results-settle = Decidir quem tem razão
results-adopted-struck = “{ $bank }” ainda tem esta questão com o gabarito do autor. Corrija ou exclua a questão lá.
results-dispute-advice = Se você contar esta resposta como certa, ela substitui o gabarito do autor. Se contar como errada, o gabarito vale. As outras respostas da rodada são corrigidas de acordo.
results-round-advice = Certa ou errada vale para todos que deram esta resposta na rodada. Anular vale para a rodada inteira.
results-student-only = Só para este aluno
results-for-many = { $offer } ({ $count })
results-changed = { $count } respostas desta rodada têm uma nova correção.
results-void-round = Anular esta questão para todos?
results-void-round-effect = { $count } respostas desta rodada continuam no registro, mas não entram em nenhum número.
