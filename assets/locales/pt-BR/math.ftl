math-kind-number = Número
math-kind-expression = Expressão
math-kind-equation = Equação
math-kind-inequality = Inequação
math-kind-set = Conjunto
math-kind-interval = Intervalo
math-kind-tuple = Ponto ou par ordenado
math-kind-matrix = Matriz
math-kind-text = Texto curto
math-form-factored = Fatorada
math-form-expanded = Desenvolvida
math-form-lowest-terms = Fração irredutível
math-form-worked-out = Calculada
math-form-solved = Resolvida
math-form-scientific = Notação científica
math-form-fraction = Fração
math-form-slope-intercept = y = mx + b
math-read-empty = Nada foi digitado.
math-read-too-long = Isso é longo demais: o limite é de { $limit } caracteres.
math-read-too-deep = Há parênteses ou potências demais, uns dentro dos outros.
math-read-unexpected = “{ $text }” não pode ficar aí.
math-read-unknown-word = Não dá para ler “{ $text }” como matemática.
math-read-doubtful-word = “{ $text }” pode mudar o valor. Digite a resposta sem isso.
math-read-unclear = Não está claro qual é a sua resposta. Digite apenas a resposta.
math-read-bad-number = Confira os pontos e as vírgulas em “{ $text }”.
math-read-ends-early = Falta alguma coisa no final.
math-read-unclosed = Falta fechar um parêntese, colchete ou chave.
math-read-missing-operator = Falta um sinal entre dois números.
math-read-arguments = “{ $name }” tem valores a mais ou a menos entre parênteses.
math-read-ragged-matrix = As linhas da matriz têm tamanhos diferentes.
math-undefined = Isso não tem valor definido, como uma divisão por zero.
math-too-large = Isso é grande demais para calcular.
math-unbound = “{ $name }” não recebeu nenhum valor.
math-not-a-number = Digite um único número.
math-not-a-condition = Aqui é preciso uma condição, como a < b.
math-right = Certo.
math-wrong-value = Essa não é a resposta.
math-wrong-hedge = A questão tem uma só resposta, e foram dadas várias.
math-wrong-step = Os dois lados de um sinal de igual são diferentes.
math-wrong-unit = A unidade está errada.
math-wrong-incomplete = Falta uma parte da resposta.
math-retype-kind = { $kind ->
    *[number] Digite um número, como 12 ou 3/4.
    [expression] Digite uma expressão, como 2x + 1.
    [equation] Digite uma equação, com sinal de igual.
    [inequality] Digite uma inequação, como x > 7.
    [set] Digite uma lista de valores, como 7; 11.
    [interval] Digite um intervalo ou uma inequação, como [7; 11[ ou x > 7.
    [tuple] Digite os valores em ordem, como (7; 11).
    [matrix] Digite uma matriz, linha por linha, como [7 0; 5 11].
    }
math-retype-form = { $form ->
    [factored] Dê a resposta totalmente fatorada.
    [expanded] Dê a resposta desenvolvida, com os termos semelhantes reduzidos.
    [lowest-terms] Dê a resposta como fração irredutível.
    *[worked-out] Dê a resposta calculada: sem contas por fazer, com frações e raízes simplificadas.
    [solved] Dê a resposta resolvida, com a letra isolada de um lado.
    [scientific] Dê a resposta em notação científica, como 7,1 · 10^5.
    [fraction] Dê a resposta como uma única fração irredutível, como 11/7.
    [slope-intercept] Dê a resposta na forma reduzida, y = mx + b.
    }
math-retype-ambiguous = Isso pode ser lido de duas formas. Qual você quer dizer? Use parênteses, e ponto e vírgula entre os valores.
math-retype-rounded = Dê o valor exato, sem arredondar.
math-retype-unit = Dê a resposta em { $unit }.
math-retype-letter = Escreva a resposta com a letra { $letter }.
math-retype-brackets = Escreva os valores entre chaves, ou sem parênteses.
math-retype-percent = Dê apenas o número, sem o sinal de porcentagem.
math-retype-wording = Confira a grafia e digite apenas a resposta.
math-retype-slip = Um passo da conta não confere. Revise-o ou digite apenas o resultado.
math-retype-counted = A pergunta pede o número de { $things }.
math-key-unusable = O gabarito não pode ser usado. { $why }
math-key-tolerance = A tolerância deve ser um número maior ou igual a zero.
math-batch-line = Isto não é um objeto JSON com os textos “expected” e “given” e valores conhecidos em “kind”, “form” e “lang” (veja a coluna { $column }).
math-solve-beyond = O aplicativo não resolve esta questão; em caso de dúvida, o professor decide.
math-solve-too-large = Esses números são grandes demais para calcular à mão.
math-or = ou
math-and = e
