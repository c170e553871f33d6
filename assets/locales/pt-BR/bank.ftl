bank-level-easy = Fácil
bank-level-medium = Médio
bank-level-hard = Difícil
bank-true = Verdadeiro
bank-false = Falso
bank-field-id = Identificador
bank-field-skill = Habilidade
bank-field-parameter = Variável { $name }
bank-field-conditions = Condições
bank-field-prompt = Enunciado
bank-field-figure = Figura
bank-field-answer = Resposta
bank-field-tolerance = Tolerância
bank-field-accepted = Outras respostas certas
bank-field-solution = Resolução
bank-field-mistakes = Erros comuns
bank-fault-formula = “{ $text }”: { $why }
bank-fault-empty = Ainda está em branco.
bank-fault-bad-name = Um nome começa com uma letra e só tem letras e algarismos.
bank-fault-name-taken = Este nome já está em uso.
bank-fault-unknown-name = “{ $name }” não é conhecido aqui.
bank-fault-named-early = “{ $name }” é usado antes de ter um valor.
bank-fault-too-many = Passou do limite, que é { $limit }.
bank-fault-empty-range = Não há nenhum valor neste intervalo.
bank-fault-unmet = Não foram encontrados números que cumpram todas as condições.
bank-fault-unclosed = Falta o “]]” de um “[[”.
bank-fault-own-answer = A própria resposta, { $text }, não seria aceita: { $why }
bank-fault-few-choices = São necessárias pelo menos duas alternativas.
bank-fault-no-right-choice = Nenhuma alternativa está marcada como certa.
bank-fault-equal-choices = Duas alternativas são iguais: { $text }
bank-fault-no-triangle = Estas três medidas não formam um triângulo.
bank-fault-latex = Não é possível exibir esta fórmula: { $text }
bank-fault-gives-away = Copiar “{ $text }” do enunciado contaria como acerto.
bank-fault-blemish = Um livro didático não escreveria assim: { $text }
bank-fault-untranslated = Falta um texto em { $missing }.
bank-fault-few-draws = Gera { $found } questões diferentes, e deveria gerar { $wanted }.
bank-id-taken = Outro arquivo já contém o banco “{ $id }”, por isso este não é usado.
bank-question-fault = Questão “{ $id }”. { $fault }
bank-question-gone = A questão não está mais no banco, ou não tem resposta digitada.
bank-unknown = Não existe o banco “{ $id }”. “mathduel bank list” mostra todos.
bank-unknown-question = O banco não tem a questão “{ $id }”.
bank-lint-count = { $count ->
    [0] Nenhum problema.
    [one] Um problema.
   *[other] { $count } problemas.
}
bank-fault-not-whole = Os dois extremos devem ser números inteiros.
bank-fault-unfinished = { $text } ainda pode ser simplificado, por isso são aceitas respostas em qualquer forma.
