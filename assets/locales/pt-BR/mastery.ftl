mastery-weak = Precisa de ajuda
mastery-faded = Hora de revisar
mastery-growing = A caminho
mastery-secure = Domina
mastery-skills = Habilidades
mastery-rule = A barra é a chance estimada de resolver hoje uma questão média. Ela leva em conta a dificuldade de cada questão, os chutes e o tempo que passou. São necessárias { $least } respostas para dizer algo, e acertos em { $days } dias diferentes para dominar.
mastery-on-days = { $counts }, em { $days ->
    [0] { $days } dias
    [one] { $days } dia
    *[other] { $days } dias diferentes
    }
mastery-by = { $counts }, de { $count ->
    [one] { $count } aluno
    *[other] { $count } alunos
    }
mastery-too-few = Com menos de { $least } respostas, ainda não dá para saber.
mastery-unknown = { $count ->
    [one] { $count } aluno tem
    *[other] { $count } alunos têm
    } menos de { $least } respostas: ainda não dá para saber.
mastery-more-in-need = E mais { $count }, em “Habilidades”.
mastery-mistakes = Os erros cometidos
mastery-no-mistakes = Nenhuma resposta errada foi entregue nesses dias.
mastery-teach = Usar na próxima aula
mastery-teach-weakest = Próxima aula: { $count ->
    [one] a habilidade mais fraca
    *[other] as { $count } habilidades mais fracas
    }
mastery-secure-skills = Habilidades dominadas
mastery-of-skills = de { $count } já vistas
filing-topic = Nos resultados, conta para
filing-none = O próprio banco
filing-skill = Habilidade do tema
filing-whole-topic = O tema em geral
filing-advice = Vale para todas as questões da mesma habilidade e para as respostas daqui em diante.
topics-range = Exame ou série
topics-all = Todos os temas
topics-all-countries = De outros países também
topics-year = { $year }º ano
topics-high-school-year = { $year }ª série do EM
mastery-bars = As barras mostram o domínio, somando as respostas individuais e em equipe.
mastery-other-questions = Outras questões
