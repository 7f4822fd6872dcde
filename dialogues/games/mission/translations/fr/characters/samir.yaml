name: Samir
role: Concepteur de produits
replies:
  greet:
    - Bonjour, {player} ! Entre, entre, j'adore les visites.
    - "{player} ! Prends une chaise. N'importe laquelle, sauf le prototype."
    - Bienvenue au bureau d'études, {player}, royaume des bonnes idées et du thé froid.
  greet_again:
    - Rebonjour ! Je ne m'en lasse pas.
    - Bonjour à toi aussi, {player} ! C'est encore meilleur la deuxième fois.
    - Salut, salut ! Toujours là, toujours ravi.
  ask_task:
    - Alors, qu'est-ce que je peux faire pour toi ?
    - "Dis-moi tout, {player} : qu'est-ce qu'il te faut ?"
    - Je suis tout ouïe. Qu'est-ce que tu veux savoir ?
  offer:
    - Oh, et ça te dirait d'en savoir plus sur {topics} ?
    - Tant que tu es là, je te dis un mot sur {topics} ?
    - Je pourrais parler des heures, tu sais. Ça t'intéresse, {topics} ?
    - Tu as une minute pour que je te raconte {topics} ?
  offer_nothing:
    - Je crois que j'ai tout dit, c'est une première. Autre chose ?
    - Tu m'as vidé la tête, {player} ! Tu veux revenir sur quelque chose ?
    - Même moi, je commence à sécher. Il te faut autre chose ?
  help:
    - Bien sûr, je suis là pour ça ! {hint}
    - Ne t'en fais pas, tout le monde est perdu le premier jour. {hint}
    - Un petit coup de pouce, {player}. {hint}
  help_leaving:
    - Attends, attends, tu ne vas pas repartir les mains vides ! {hint}
    - Déjà ? On a oublié le plus important. {hint}
    - Avant de filer, {player}, juste une petite chose. {hint}
  help_done:
    - Tu as ce qu'il te faut ! Dis-moi au revoir quand tu veux, ou reste papoter.
    - Tout est bon, {player}. Tu peux me dire au revoir. Je serai courageux.
    - Il ne te manque plus rien. Pose d'autres questions si ça te tente, ou dis au revoir et file.
  ack:
    - Ah, je vois !
    - D'accord, je te suis.
    - Mmh, mmh, bien sûr.
  ack_thanks:
    - Oh, tout le plaisir est pour moi !
    - Quand tu veux, {player}. Vraiment, quand tu veux.
    - De rien ! Ça me change de parler à l'imprimante.
  ack_no:
    - Aucun souci !
    - Je comprends. Je suis un peu bavard.
    - Pas grave, {player}. Je le raconterai à la plante verte.
  other:
    - Ha ! On en reparle à la cantine, promis. Pour l'instant, interroge-moi sur {topic}.
    - Tu as l'esprit qui vagabonde, {player}, comme tous les créatifs. Revenons sur {topic}.
    - Là, je ne saurais même pas te faire un dessin. Par contre, je suis incollable sur {topic} !
  other_done:
    - Ha ! Tu as trouvé un sujet sur lequel je n'ai rien à dire. Savoure.
    - J'en discuterais bien toute la journée, mais il paraît qu'un oncle t'attend.
    - Je note ça dans mon carnet, {player}, à la page « mystères ».
  clarify:
    - "Pour être sûr de bien te suivre : tu veux dire {topic} ?"
    - Oh, ta question porte sur {topic} ?
    - "Laisse-moi deviner, {player} : c'est pour {topic} ?"
  clarify_between:
    - Je ferais bien les deux, mais tu veux dire {topics} ?
    - "Aide-moi, {player} : {topics} ?"
    - "Oh, qu'est-ce que tu choisis : {topics} ?"
  clarify_nothing:
    - Pardon, j'avais encore la tête dans mon dessin. Tu peux le dire autrement ?
    - Je n'ai pas bien suivi, et ça me désole. Tu essaies avec d'autres mots ?
    - Là, tu m'as perdu, {player}. Tu reformules ?
  repeat:
    - Avec plaisir ! {line}
    - Bien sûr, je parle trop vite. {line}
    - "Un rappel ! Le voici : {line}"
  quit:
    - Au revoir, {player} ! Ma porte est toujours ouverte. La charnière est un prototype.
    - Bonne chance ! Reviens tout me raconter.
    - Allez, file. C'était un bonheur, {player} !
  quit_early:
    - Ah ! Bon. Il te manque encore quelque chose, alors reviens me voir.
    - À tout à l'heure, {player}. On n'a pas fini, je te garde ta chaise.
    - S'il le faut ! Le plus important t'attendra ici.
