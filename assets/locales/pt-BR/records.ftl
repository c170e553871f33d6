records-damaged = { $file }: Os registros aqui estão danificados ou ausentes. Abra a janela do Math Duel ou execute “mathduel doctor --repair” para voltar ao último backup em bom estado.
records-not-ours = { $file }: Este arquivo não contém registros do Math Duel. Ele não foi alterado.
records-empty-name = O nome está vazio.
records-name-too-long = Um nome pode ter no máximo { $limit } caracteres.
records-class-exists = Já existe uma turma “{ $name }”.
records-no-classes = Não existe a turma “{ $name }”: esta pasta de dados ainda não tem turmas.
records-no-such-class = Não existe a turma “{ $name }”. As turmas são: { $known }.
records-gone = Isto não está mais nos registros.
records-verdict-wrong = Errada
records-verdict-right = Certa
records-verdict-void = Anulada
records-ending-answered = Respondeu em voz alta ou no papel
records-ending-gave-up = Desistiu
records-ending-timed-out = Tempo esgotado
records-ending-wrong-key = O gabarito do autor estava errado
records-setting-individual = Individual
records-setting-team = Em equipe
records-setting-practice = Treino
records-occasion-monster = Ataque a monstro
records-occasion-direct = Ataque direto
records-occasion-rebound = Rebote
records-occasion-paper = No papel
records-occasion-warm-up = Aquecimento
records-occasion-second-try = Segunda tentativa
records-occasion-exit-ticket = Pergunta de saída
records-source-bank = Do banco de questões
records-source-picked = Escolhida pelo oponente
records-source-written = Escrita pelo oponente
records-source-teacher = Feita pelo professor
pin-wrong = Este não é o PIN.
pin-wrong-code = Este não é o código de recuperação.
pin-wait = Muitas tentativas erradas. Tente de novo em { $seconds ->
    [one] um segundo
    *[other] { $seconds } segundos
    }.
pin-bad-length = Um PIN tem de { $least } a { $most } caracteres.
pin-prompt = PIN do professor (aparece ao digitar):
pin-needed = Este comando exige o PIN do professor. Execute-o em um terminal ou coloque o PIN na variável de ambiente { $variable }.
records-in-the-way = { $file }: Aqui há registros, que não serão sobrescritos. Escolha outro lugar.
records-not-empty = { $file }: Já existem turmas aqui. Dados fictícios só entram em uma pasta de dados vazia: indique uma com --data-dir.
records-merged = Acrescentado pela mesclagem – turmas: { $classes }, alunos: { $students }, respostas: { $answers }, correções: { $overrules }.
records-erased-there = { $count ->
    [one] Um aluno foi excluído no outro computador e continua
    *[other] { $count } alunos foram excluídos no outro computador e continuam
    } aqui: a mesclagem nunca exclui.
records-backup-routine = De rotina
records-backup-before-restore = Antes de uma restauração
records-backup-before-merge = Antes de uma mesclagem
records-backup-before-damage = Último antes de um dano
records-saved = Salvo em { $file }
records-close = Fechar
records-ending-vetoed = Vetada pelo professor
records-ending-replaced = Trocada pelo professor
records-ending-disputed = Diferente da resposta do autor
records-unreadable = Algo que foi salvo não pode ser lido ({ $detail }). Nada foi alterado.
records-demo-made = A turma “{ $class }” é fictícia – alunos: { $students }, respostas: { $answers }.
records-restored-over = O backup foi restaurado. O que havia antes está guardado em { $file }
records-healthy = { $folder }: Os registros, backups, bancos e cartas estão em ordem.
records-last-good = O último backup em bom estado é de { $time }: { $file }
records-no-good-backup = Não há backup automático com registros.
