ui-back = Voltar
ui-cancel = Cancelar
ui-dismiss = Dispensar
title-motto = Todo ataque se conquista com uma resposta certa.
title-teacher = Professor
title-read-only = Nada pode ser salvo nesta janela. { $cause }
title-problems = { $count ->
    [one] 1 problema em um arquivo
    *[other] { $count } problemas em arquivos
    }
settings-title = Configurações
settings-language = Idioma
settings-theme = Cores
settings-dark = Escuro
settings-light = Claro
settings-theme-advice = O tema claro é mais legível em um projetor fraco.
settings-text-size = Tamanho do texto
settings-full-screen-advice = F11 ativa a tela cheia.
settings-motion = Movimento e som
settings-sound = Tocar sons
settings-sound-advice = F9 desliga e liga o som, em qualquer tela.
settings-sound-on = Som ligado.
settings-sound-off = Som desligado. F9 liga de novo.
settings-animations = Mostrar animações
settings-animations-advice = No duelo, um clique ou qualquer tecla pula a animação.
title-learn = Aprender o jogo
title-decks = Decks
teacher-lesson = Aula
teacher-classes = Turmas
teacher-results = Resultados
teacher-questions = Questões
teacher-import = Importar e exportar
teacher-paper = No papel
teacher-leave = Sair do painel
teacher-problems = Erros em arquivos
problems-none = Todos os arquivos foram carregados
problems-folder = Seus dados ficam em { $folder }
problems-advice = Estes arquivos ficaram como estavam, e todo o resto foi carregado. Corrija ou remova os arquivos e leia-os de novo.
problems-reload = Ler os arquivos de novo
window-crashed = O Math Duel fechou de repente da última vez. As respostas e o duelo foram salvos. Há um relatório em { $file }
window-no-display = Não é possível abrir a janela, pois não há um ambiente gráfico. Inicie o Math Duel pela área de trabalho ou veja em “mathduel --help” o que funciona sem ela. ({ $detail })
window-no-opengl = Não é possível abrir a janela, pois falta o OpenGL 2. Instale o driver de vídeo; no Linux, os pacotes libgl1, libegl1 e libgl1-mesa-dri.
window-no-library = Não é possível abrir a janela, pois falta uma biblioteca do sistema. No Linux, instale libxkbcommon-x11-0, libxcursor1, libxi6, libxrandr2 e libx11-xcb1. ({ $detail })
window-not-built = Esta versão foi compilada sem janela. Veja os comandos em “mathduel --help”.
ui-done = Pronto
ui-delete = Apagar
title-duel = Novo duelo
title-resume = Continuar: { $title }
title-practice = Treinar sozinho
title-saved = Duelos salvos
title-tables = Modo mesa
title-tournament = Torneio
topics-search = Buscar tema ou código
topics-count = { $count ->
    [0] Nenhuma questão em jogo
    [one] 1 questão em jogo
    *[other] { $count } questões em jogo
    }
topics-clear = Desmarcar tudo
topics-not-found = Nenhum tema tem essas palavras.
topics-none = Nenhum tema marcado
topics-and-more = { $first } e mais { $more }
topics-skills-of = Habilidades de { $topic }
roll-class = Turma
roll-present = Presentes: { $present } de { $all }
roll-nobody = Desmarcar todos
roll-everyone = Marcar todos
roll-no-class = Para isso é preciso uma turma
roll-no-class-advice = Cole ou importe os nomes de pelo menos dois alunos no painel do professor. Leva um minuto.
roll-add-class = Cadastrar uma turma
