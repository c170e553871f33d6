devices-button = Aparelhos
devices-use = Usar aparelhos
devices-title = Entre pelo celular ou computador
devices-step-wifi = Conecte-se ao Wi-Fi da sala. Não precisa de internet.
devices-step-scan = Leia o QR code ou digite o endereço no navegador.
devices-step-code = Digite o código do seu papel.
devices-step-code-or-name = Digite o código do seu papel ou escolha seu nome.
devices-qr = QR code do endereço
devices-opening = Preparando a entrada dos aparelhos…
devices-count = { $count } de { $all } conectados
devices-line = Entre em { $address }  ·  conectados: { $count }
devices-waiting = { $count ->
    [one] Um aluno espera para entrar
    *[other] { $count } esperam para entrar
    }
devices-let-all-in = { $count ->
    [one] Liberar um
    *[other] Liberar { $count }
    }
devices-let-in = Liberar { $name }, número { $number }
devices-refuse = Recusar { $name }, número { $number }
devices-knock = { $name } pede para entrar. O mesmo número aparece na tela do aparelho.
devices-knock-doubtful = Outro aparelho também usa o nome { $name }. Compare os números antes de liberar este.
devices-offer-names = Quem está sem o papel pode escolher o nome
devices-none = não entrou
devices-away = entrou, mas a página não está aberta
devices-connected = conectado
devices-device = Aparelho: { $presence }
devices-move-advice = Se estiver com o nome errado, transfira-o. Depois de removido, o código do aluno continua valendo.
devices-move-to = De quem é?
devices-move = Transferir o aparelho
devices-remove = Remover o aparelho
devices-code = Código
devices-renew-advice = Se outra pessoa souber o código, gere um novo. O papel antigo deixa de valer, e o aparelho é desconectado.
devices-renew = Gerar novo código
devices-renewed = Há um novo código, que só aparece no novo papel. Por hoje, o aluno pode escolher o nome.
devices-print-slip = Imprimir este código
devices-print-slips = Imprimir os códigos
devices-slips = Códigos dos aparelhos
devices-slips-advice = Um papel para cada aluno, com o código para entrar pelo celular ou computador. Os códigos valem o ano todo. Eles só aparecem no arquivo, e não na imagem ao lado.
devices-turn-off = Desativar aparelhos
devices-go-on-drawn = Continuar com um aluno sorteado
devices-go-on-without = Continuar sem aparelhos
devices-trouble = Os aparelhos não conseguem entrar
devices-no-network-advice = Conecte-o ao Wi-Fi dos alunos ou a qualquer roteador. Não precisa de internet. O QR code aparece aqui sozinho.
devices-fault-advice = A aula também funciona sem eles. Se acontecer de novo, mostre esta mensagem à TI da escola.
devices-again = Tentar de novo
devices-check = Teste de conexão
devices-what-to-try = Se alguém não conseguir entrar
devices-addresses = O endereço no QR code
devices-reached = Alcançado
devices-link-hotspot = Hotspot deste computador
devices-link-wireless = Wi-Fi
devices-link-wired = Cabo
devices-link-unconfigured = Nenhum roteador encontrado
devices-link-virtual = VPN ou virtual
devices-link-own = Só este computador
devices-link-named = Indicado ao iniciar o Math Duel
