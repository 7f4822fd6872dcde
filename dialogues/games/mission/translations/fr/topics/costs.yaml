topics:
  cost_joystick:
    title: le prix d'un joystick
    examples: [ça coûte combien de fabriquer un joystick, il se vendrait combien, il est cher le joystick, ça vaut combien, pourquoi les manettes sont si chères]
    replies: ["En grande série, environ cinq euros pièce, dont vingt centimes de plastique. Un magasin en demanderait vingt-cinq."]
    brief: ["Environ cinq euros pièce, en grande série."]
    more: ["Le reste paie le moule, la conception, le transport, le magasin et les taxes."]
  cost_mould:
    title: le prix d'un moule
    examples: [ça coûte combien un moule, pourquoi les moules sont si chers, plus cher qu'une voiture sérieux, quel est le prix du moule, pourquoi le moule est si cher]
    replies: ["De quelques milliers d'euros à plusieurs centaines de milliers. Pour un joystick, environ 30 000 : une voiture, sans les roues."]
    more: ["Ce sont des semaines de travail qualifié. Mais sur un million de pièces, cela fait trois centimes chacune.", "Voilà pourquoi on ne moule jamais rien à un seul exemplaire, sauf pour un oncle."]
  cost_press:
    title: le prix d'une presse
    examples: [ça coûte combien une machine, c'est combien une presse, elles sont chères les machines, je peux acheter une de ces machines]
    replies: ["Une petite presse vaut dans les 60 000 euros, une géante peut dépasser le demi-million. Bonnet non compris."]
    more: ["Elles durent vingt ans et plus, et tournent jour et nuit pour se rembourser."]
  cost_plastic:
    title: le prix du plastique
    examples: [ça coûte combien le plastique, c'est combien un sac de granulés, pourquoi le plastique est si peu cher, c'est cher l'abs]
    replies: ["Les plastiques courants valent un à trois euros le kilo, à peu près le prix des pommes. Un sac fait 25 kilos."]
    more: [Leur prix suit celui du pétrole. C'est parce qu'ils coûtent si peu qu'on les jette si facilement.]
  our_bill:
    title: la facture
    examples: [on doit payer, c'est gratuit, qui paie tout ça, on a pas d'argent, on vous doit combien]
    replies: ["Rien à payer aujourd'hui. Tout va sur l'ardoise de Théo, qui occupe déjà une étagère."]
    more: [Il sera plus facile à faire payer en taille réelle. Le sauvetage est donc un bon investissement.]
  profit:
    title: les gains de l'usine
    names: [bénéfice, bénéfices, chiffre d'affaires]
    examples: [l'usine gagne combien, l'entreprise est riche, comment gagner de l'argent avec un bouchon]
    replies: ["Polyforme vend pour quinze millions d'euros par an. Matière, salaires et électricité payés, il reste quelques centimes par euro."]
    more: ["Ce reste, c'est le bénéfice, et il sert surtout à acheter la presse suivante."]
  mass_production:
    title: la production en série
    names: [production en série, grande série]
    examples: [pourquoi en faire autant, pourquoi c'est moins cher en grande quantité, c'est pas bête d'en faire un seul]
    replies: ["La première pièce coûte un moule entier, la deuxième quelques centimes. Plus on en fait, moins c'est cher."]
    more: ["C'est l'économie d'échelle. Théo a commandé un seul joystick, sans doute le plus cher du monde."]
  made_abroad:
    title: la fabrication à l'étranger
    names: [Chine]
    examples: [tout est pas fabriqué en chine, pourquoi pas le faire en chine, vous avez des concurrents]
    replies: ["Beaucoup de choses viennent d'Asie, surtout l'électronique. Mais le bateau met des semaines, et une cargaison de seaux, c'est surtout de l'air."]
    more: ["Une usine proche gagne sur les délais, les pièces encombrantes et les problèmes réglés le jour même."]
  theo_bill:
    title: "la facture de Théo"
    examples: [théo va payer combien, vous allez facturer combien à notre oncle, elle est grosse sa facture, théo a les moyens, théo doit de l'argent]
    replies: ["Quelques centaines d'euros, surtout pour arrêter une presse et changer son moule. Théo finit toujours par payer, parfois en toasts."]
