classes-new = Nova turma
classes-first = Comece pela sua primeira turma
classes-show-archived = Arquivadas ({ $count })
classes-name = Nome da turma
classes-name-example = Por exemplo, 1º B
classes-list = Alunos, um por linha
classes-list-advice = Digite os nomes ou cole de uma planilha ou de um documento.
classes-from-file = Lido deste arquivo
classes-preview = Prévia: { $count ->
    [0] { $count } alunos
    [one] { $count } aluno
    *[other] { $count } alunos
    }
classes-preview-empty = Os nomes aparecem aqui como serão salvos. Os números de chamada e a ordem são mantidos.
classes-known = já está na turma
classes-create = Criar a turma
classes-add-to = Adicionar alunos à turma { $class }
classes-add-count = Adicionar { $count ->
    [0] { $count } alunos
    [one] { $count } aluno
    *[other] { $count } alunos
    }
classes-added = { $count ->
    [0] { $count } alunos foram adicionados.
    [one] Um aluno foi adicionado.
    *[other] { $count } alunos foram adicionados.
    }
classes-count = { $count ->
    [0] { $count } alunos
    [one] { $count } aluno
    *[other] { $count } alunos
    }
classes-new-student = Nome de um novo aluno
classes-add = Adicionar
classes-paste = Colar uma lista
classes-import = Importar o arquivo da escola
classes-import-which = Escolha a lista da turma (xlsx, xls, ods, csv ou txt). Você vê os nomes antes de salvar.
classes-empty = Ainda sem alunos
classes-empty-advice = Digite um nome acima e tecle Enter, ou traga a lista inteira de uma vez.
classes-archived-students = Arquivados: os registros ficam guardados, mas eles não entram nas aulas
classes-edit = Editar a turma
classes-save = Salvar
classes-archive = Arquivar
classes-unarchive = Reativar
classes-archive-advice = Uma turma arquivada mantém os registros e não aparece nas aulas.
classes-merge = Mesclar…
classes-merge-title = Mesclar { $name }
classes-merge-into = Mesclar com…
classes-merge-now = Mesclar
classes-merge-class = Todos os alunos de { $name } passam, com seus registros, para a turma que você escolher. Depois, { $name } é arquivada.
classes-merge-student = Para uma pessoa que foi cadastrada duas vezes. O aluno escolhido recebe todas as respostas, e { $name } sai da lista. Não é possível desfazer.
classes-delete = Excluir…
classes-delete-title = Excluir { $name }?
classes-delete-class = Isto apaga a turma para sempre, inclusive dos backups automáticos (alunos: { $students }, respostas: { $answers }). Para manter os registros, arquive-a.
classes-delete-student = Isto apaga para sempre o nome, { $answers } e os duelos e decks salvos do aluno, inclusive dos backups automáticos. Para manter os registros, arquive o aluno.
classes-erase = Excluir para sempre
classes-erased = Excluído. Os backups que você salvou à parte não são alterados.
classes-erased-but = Excluído, mas estes arquivos não puderam ser limpos e ainda podem conter o nome: { $files }
classes-student-name = Nome
classes-namesake = Há outro aluno com o mesmo nome, por isso os dois aparecem com um número. Acrescente uma inicial ou um apelido para distingui-los melhor.
classes-time = Tempo por questão
classes-time-usual = Normal
classes-time-unlimited = Sem limite
classes-move = Turma (os registros vão junto)
classes-results = Ver os resultados

## The register

classes-number = Número de chamada
classes-number-short = Nº
classes-number-range = Digite um número de 1 a { $highest }, ou deixe em branco.
classes-number-taken = Este número é de { $name }.
classes-number-by-name = Numerar em ordem alfabética
classes-number-advice = Isto troca todos os números de chamada. Para ter os números e a ordem da escola, importe a lista dela de novo.
classes-left = saiu da turma
classes-line-up = Usar os números e a ordem
classes-lined-up = A turma está com os novos números e a nova ordem.

## A new school year

year-new = Novo ano letivo
year-advice = Marque as turmas que continuam com você. As outras são arquivadas, e os nomes ficam livres para as novas.
year-goes-on = { $name } continua
year-name = Novo nome de { $name }
year-archived = Será arquivada como “{ $name }”
year-keeps = Nada é apagado: respostas, notas e frequência ficam guardadas. Os períodos de nota são repetidos um ano depois, para você ajustar as datas.
year-start = Começar o novo ano
year-started = O novo ano letivo começou. Importe as listas das novas turmas.
