import-place-line = Linha { $line }
import-place-row = Linha { $row }
import-place-sheet = { $sheet }, linha { $row }
import-place-position = Questão { $number }
import-place-paragraph = Parágrafo { $number }
import-format-spreadsheet = Planilha
import-format-bank = Banco do Math Duel
import-format-list = Lista
import-unknown-format = Nenhuma questão foi reconhecida. O Math Duel lê listas em texto ou em Word (a questão, alternativas com letras e depois “Resposta: B”), GIFT, Moodle XML e tabelas com as colunas “Pergunta” e “Resposta”.
import-no-header = A tabela precisa de uma coluna com o título “Pergunta” e de outra com o título “Resposta”.
import-foreign-data = Este arquivo está em { $format }, que o Math Duel não lê. Salve as questões como planilha com as colunas “Pergunta” e “Resposta”, ou como lista com “Resposta: B” abaixo de cada questão.
import-foreign-latex = Este é um documento { $format }, que o Math Duel não lê. Salve-o como Moodle XML (o pacote “moodle” faz isso) ou como lista com “Resposta: B” abaixo de cada questão. As fórmulas entre cifrões podem ficar.
import-foreign-platform = Este arquivo está em { $format }, que o Math Duel não lê. Exporte as questões de novo como Moodle XML, GIFT, planilha ou documento do Word.
import-no-questions = Não há nenhuma questão aqui.
import-too-many = Há mais de { $limit } questões. Divida-as em arquivos menores.
import-too-many-lines = A lista tem mais de { $limit } linhas. Divida-a em arquivos menores.
import-too-many-pictures = Juntas, as imagens das questões passam de { $megabytes } MB. Divida o arquivo em outros menores.
import-skip-description = Isto é só um texto, sem resposta.
import-skip-essay = Uma questão aberta não tem gabarito que o computador possa corrigir.
import-skip-matching = Questões de associação não podem ser feitas em um duelo.
import-skip-gaps = Ela tem vários grupos de respostas, e o GIFT admite um só. Faça uma questão para cada grupo.
import-skip-kind = Questões do tipo “{ $kind }” não podem ser feitas em um duelo.
import-skip-brace = As chaves em volta das respostas não fecham. Ponha uma barra invertida antes de uma chave que seja só texto.
import-skip-no-prompt = Falta o enunciado.
import-skip-no-answer = Falta a resposta.
import-skip-none-right = Nenhuma resposta está marcada como totalmente certa.
import-skip-few-choices = São necessárias pelo menos duas alternativas diferentes.
import-skip-many-choices = Há mais de { $limit } respostas.
import-skip-no-such-choice = O gabarito “{ $key }” não indica nenhuma das alternativas.
import-skip-picture-choices = Uma resposta ou alternativa é uma imagem ou uma equação de tipo antigo, e só pode ser texto ou matemática.
import-skip-not-a-number = No lugar de “{ $text }” deveria haver um número.
import-skip-date = A planilha transformou uma célula na data ou hora “{ $text }”, como faz com 1/2. Formate a coluna como texto e digite de novo.
import-skip-error-cell = Uma célula contém o erro { $text }. Formate a coluna como texto e digite de novo.
import-skip-extra-cells = A linha tem mais células do que títulos. Ponha entre aspas duplas o texto que tiver vírgula ou ponto e vírgula.
import-skip-formula = A fórmula “{ $text }” usa uma função desconhecida aqui ou um curinga sem valores.
import-skip-too-long = Um dos textos tem mais de { $limit } caracteres.
import-skip-two-keys = Duas alternativas diferentes são dadas como certas, uma delas por “{ $key }”. Corrija o gabarito.
import-skip-stray-key = No gabarito sobra uma resposta para o número { $number }. Confira a numeração.
import-skip-unclear-key = Os números não dizem qual resposta do gabarito é a desta questão. Dê a cada questão um número próprio.
import-note-partial = “{ $text }” valia nota parcial. Aqui conta como errada: um ataque passa ou falha.
import-note-missing-picture = Falta a imagem “{ $name }”: o arquivo só traz um link para ela. Você pode incluí-la no editor.
import-note-picture-left-out = A imagem “{ $name }” ficou de fora. Uma questão mostra uma só imagem, junto ao enunciado: PNG, JPEG, GIF ou SVG sem outras imagens dentro, de até 6 MB.
import-note-media = Um vídeo, um áudio, um desenho com formas ou uma equação de tipo antigo ficou de fora. O Word converte equações antigas: clique duas vezes em uma delas.
import-note-table = Uma tabela virou linhas de texto.
import-note-equal-choices = A alternativa “{ $text }” aparecia duas vezes e ficou só uma.
import-note-wildcard = Em “{ $text }”, o * valia por qualquer texto. Ele foi removido.
import-note-letter-case = Maiúsculas e minúsculas eram diferenciadas. Aqui, em respostas de texto, não são.
import-note-read-as = “{ $written }” pode ser lido de dois modos. Foi lido como { $read }.
import-note-tolerance = As respostas certas tinham tolerâncias diferentes. Agora vale a maior para todas.
import-note-units = Só a unidade principal foi mantida, sem { $units }.
import-note-latex = A fórmula “{ $latex }” não pôde ser formatada e aparece como foi escrita.
import-note-edited = Foi editada depois de exportada. Entra como está no arquivo: em um só idioma e com números fixos.
import-note-figure-mentioned = O enunciado fala de uma figura, e nenhuma veio com ele. Você pode incluí-la no editor.
import-note-stressed = Não há gabarito. “{ $text }” foi tomada como certa, pois só essa alternativa está em negrito, sublinhada ou colorida.
import-note-unsure-key = “{ $key }” talvez não seja a resposta como um aluno a daria. Confira o gabarito.
import-note-text-above = “{ $text }” estava acima da questão e foi tomado como parte dela.
import-remark-moodle = Nomes de questão, tags, notas, penalidades, dicas e elogios por acerto do Moodle não são usados.
import-remark-columns = Colunas que não são usadas: { $names }.
import-remark-sheet = A aba “{ $name }” não tem colunas de perguntas e respostas e não foi lida.
import-remark-no-header = Como não há títulos, a primeira coluna foi lida como perguntas e a segunda como respostas.
import-remark-lines = Títulos e outras linhas que não são questões: { $lines }
import-summary = Prontas: { $ready }. De fora: { $skipped }.
import-tab-in = Importar questões
import-tab-out = Exportar um banco
import-drop = Arraste um arquivo para cá
import-drop-now = Solte para ver as questões
import-formats = Uma lista em Word ou em texto, Moodle XML, GIFT, uma planilha (também do Kahoot, Blooket, Gimkit ou Quizizz) ou o banco de um colega.
place-drop = Você também pode arrastar o arquivo para esta janela.
import-choose = Escolher arquivo…
import-choose-title = Importar um arquivo
import-type-path = Digitar o caminho
import-no-chooser = Este computador não mostra a janela de arquivos. Digite o caminho.
import-one-at-a-time = Os arquivos são importados um de cada vez. Este é o primeiro.
import-paste = Ou cole as questões
import-paste-advice = Células copiadas de uma planilha, GIFT ou uma lista como esta.
import-paste-field = Questões coladas
import-paste-hint = Quanto é 7 · 8?
    A) 54
    B) 56
    Resposta: B
import-pasted = Questões coladas
import-preview = Ver prévia
import-example = Escreva em uma planilha
import-example-advice = Bastam duas colunas: Pergunta e Resposta. Com respostas erradas, a questão vira de múltipla escolha.
import-example-save = Salvar um modelo para preencher
import-reading = Lendo…
import-list-ready = Prontas ({ $count })
import-list-changed = Com mudanças ({ $count })
import-list-skipped = De fora ({ $count })
import-some-skipped = { $count ->
    [one] Uma questão não pode entrar. Veja o motivo em “De fora”.
    *[other] { $count } questões não podem entrar. Veja os motivos em “De fora”.
    }
import-earlier = Anteriores
import-later = Próximas
import-range = { $first } a { $last } de { $count }
import-kind-choice = Múltipla escolha
import-kind-choices = Várias respostas
import-kind-truth = Verdadeiro ou falso
import-kind-template = Números novos a cada vez
import-right = Certa: { $answer }
import-into = Em qual banco?
import-new-bank = Um banco novo
import-bank-name = Nome do banco novo
import-for-lesson = Usar na próxima aula
import-go = { $count ->
    [0] Nada a importar
    [one] Importar 1 questão
    *[other] Importar { $count } questões
    }
import-done = Salvo em “{ $bank }”
import-added = { $count ->
    [0] Nenhuma questão é nova.
    [one] Uma questão é nova.
    *[other] { $count } questões são novas.
    }
import-replaced = { $count ->
    [one] Uma substitui a versão que o banco tinha.
    *[other] { $count } substituem as versões que o banco tinha.
    }
import-already-there = { $count ->
    [one] Uma já está no banco e não é duplicada.
    *[other] { $count } já estão no banco e não são duplicadas.
    }
import-ticked = O banco está marcado para a próxima aula.
import-to-lesson = Preparar a aula
import-to-questions = Editar questões
import-another = Importar mais
export-extension = O nome deve terminar em uma destas extensões: { $known }.
export-empty = O banco não tem nenhuma questão que possa ser exportada.
export-saved = Salvo em { $file }
export-note-fixed = Questões com números variáveis ({ $count }) aparecem com um só sorteio. Importadas aqui de volta, variam como antes.
export-note-letters = O Moodle compara frações e álgebra letra por letra e recusa outras formas certas de escrevê-las. Questões afetadas: { $count }.
export-note-figures = A planilha não mostra as figuras ({ $count }). Elas voltam quando ela é importada aqui.
export-note-left-out = “{ $text }” ficou de fora. { $why }
export-column-question = Pergunta
export-column-answer = Resposta
export-column-wrong = Errada { $number }
export-column-also = Também certa { $number }
export-column-topic = Tópico
export-column-level = Nível
export-column-solution = Resolução
export-column-unit = Unidade de medida
export-column-tolerance = Tolerância
export-column-kind = Tipo
export-tick-all = Várias respostas
export-example-name = Minhas questões
export-example-number = Quanto é 1/2 + 1/4?
export-example-expression = Desenvolva (x + 1)^2.
export-example-choice = Qual destes números é primo?
export-example-truth = Todo quadrado é um retângulo.
export-which = Qual banco?
export-count = { $count ->
    [0] 0 questões
    [one] 1 questão
    *[other] { $count } questões
    }
export-for-whom = Para quê?
export-bank = Para um colega que usa o Math Duel
export-bank-advice = Um só arquivo com tudo: imagens, números variáveis e traduções.
export-workbook = Para editar em uma planilha
export-workbook-advice = Uma questão por linha, para Excel ou LibreOffice. Ao importá-la de volta, suas edições entram; as outras linhas voltam como eram.
export-moodle = Para o Moodle
export-moodle-advice = Com figuras e unidades. No Moodle, abra Banco de questões, depois Importar, e escolha “Formato Moodle XML”.
export-gift = Como texto GIFT
export-gift-advice = Texto simples que o Moodle e muitos outros programas de questionário leem.
export-go = Salvar como…
export-title = Exportar “{ $bank }” ({ $format })
import-note-may-be-date = A resposta { $number } pode ser o que sobrou de uma fração que a planilha transformou em data. Confira.
import-note-lines = Um trecho estava sublinhado, riscado ou com um traço em cima. O traço não aparece.
