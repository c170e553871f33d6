report-no-topic = Sem tema
report-counts = { $right } de { $asked } certas
report-answer-count = { $count ->
    [0] { $count } respostas
    [one] { $count } resposta
    *[other] { $count } respostas
    }
report-all-time = Todo o período
report-since = Desde { $first }
report-until = Até { $last }
report-too-few = Poucas respostas
report-weak = Precisa de ajuda
report-fair = A caminho
report-strong = Domina
report-gradebook = Planilha de notas
report-student = Aluno
report-class = Turma
report-answers = Respostas
report-right = Certas
report-accuracy = Acertos
report-mean-seconds = Tempo médio (s)
report-when = Quando
report-topic = Tema
report-question = Questão
report-given = Resposta dada
report-expected = Resposta certa
report-verdict = Resultado
report-first-verdict = Antes da correção
report-seconds = Segundos
report-setting = Modalidade
report-occasion = Ocasião
report-remark = Observação
report-about = Turma { $class } · { $period } · Math Duel, { $today }
report-no-answers = Não houve respostas em aula neste período.
report-progress = Evolução ({ $setting })
report-going-well = Vai bem em: { $topics }
report-work-on = Vale treinar: { $topics }
report-note = Ao lado de cada barra: a porcentagem de acertos, as contagens e o tempo médio. Uma barra cinza ou um ponto vazado se baseia em menos de { $least } respostas e diz pouco. O treino nunca vale nota.
report-too-many-rows = { $file }: Uma planilha comporta no máximo { $limit } respostas. Escolha um período menor ou um só aluno.
report-format = { $file }: O nome deve terminar em .csv, .xlsx ou .pdf; com --answers, em .csv ou .xlsx.
report-bad-date = “{ $text }” não é uma data. Escreva como { $example }.
report-backwards = O último dia vem antes do primeiro.
report-no-such-student = Não há ninguém com o nome “{ $name }” nesta turma.
