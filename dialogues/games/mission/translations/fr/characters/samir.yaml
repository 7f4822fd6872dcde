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
    - Qu'est-ce qu'il te faut ? Dis-moi que c'est une longue explication.
  offer:
    - Oh, et ça te dirait d'en savoir plus sur {topics} ?
    - Tant que tu es là, je te dis un mot sur {topics} ?
    - Je pourrais parler des heures, tu sais. Ça t'intéresse, {topics} ?
    - Tu as une minute pour que je te raconte {topics} ?
    - Un mot sur {topics} ?
  offer_nothing:
    - Je crois que j'ai tout dit, c'est une première. Autre chose ?
    - Tu m'as vidé la tête, {player} ! Tu veux revenir sur quelque chose ?
    - Même moi, je commence à sécher. Il te faut autre chose ?
    - J'ai fait le tour de ma liste. Il te faut autre chose ?
    - Autre chose ?
  help:
    - Bien sûr, je suis là pour ça ! {hint}
    - Ne t'en fais pas, tout le monde est perdu le premier jour. {hint}
    - Un petit coup de pouce, {player}. {hint}
    - Perdue ? Mon meilleur crayon aussi. {hint}
    - "{hint}"
  help_leaving:
    - Attends, attends, tu ne vas pas repartir les mains vides ! {hint}
    - Déjà ? On a oublié le plus important. {hint}
    - Avant de filer, {player}, juste une petite chose. {hint}
  help_done:
    - Tu as ce qu'il te faut ! Dis-moi au revoir quand tu veux, ou reste papoter.
    - Tout est bon, {player}. Tu peux me dire au revoir. Je serai courageux.
    - Il ne te manque plus rien. Pose d'autres questions si ça te tente, ou dis au revoir et file.
    - Tu as tout ce qu'il te faut. Dis au revoir quand tu veux continuer.
    - C'est bon. Dis au revoir.
  ack:
    - Ah, je vois !
    - D'accord, je te suis.
    - Mmh, mmh, bien sûr.
    - C'est noté, sur le dos de ma main !
  ack_thanks:
    - Oh, tout le plaisir est pour moi !
    - Quand tu veux, {player}. Vraiment, quand tu veux.
    - De rien ! Ça me change de parler à l'imprimante.
    - Content que ça t'aide.
  ack_no:
    - Aucun souci !
    - Je comprends. Je suis un peu bavard.
    - Pas grave, {player}. Je le raconterai à la plante verte.
    - Bien sûr, comme tu veux.
  other:
    - On en reparle à la cantine, promis. Pour l'instant, interroge-moi sur {topic}.
    - Je t'entends ! On revient sur {topic} ?
    - D'accord ! N'oublie pas de m'interroger sur {topic}.
    - Tu as l'esprit qui vagabonde, {player}, comme tous les créatifs. Revenons sur {topic}.
  other_done:
    - J'en discuterais bien toute la journée, mais il paraît qu'un oncle t'attend.
    - J'aime bien ta façon de penser, {player}.
    - D'accord ! Demande-moi tout ce que tu veux.
    - Je note ça dans mon carnet, entre deux dessins de cuillère.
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
    - Je te le redis. {line}
  quit:
    - Au revoir, {player} ! Ma porte est toujours ouverte. La charnière est un prototype.
    - Bonne chance ! Reviens tout me raconter.
    - Allez, file. C'était un bonheur, {player} !
  quit_early:
    - Ah ! Bon. Il te manque encore quelque chose, alors reviens me voir.
    - À tout à l'heure, {player}. On n'a pas fini, je te garde ta chaise.
    - S'il le faut ! Le plus important t'attendra ici.
  explain:
    - "{line}"
    - Oh, écoute ça ! {line}
    - Ça, c'est important ! {line}
    - Annulez mon déjeuner ! {line}
  unknown:
    - Ça, je ne sais pas, hélas. Par contre, je suis incollable sur {topics} !
    - Bonne question, et je ne sais pas ! Un mot sur {topics}, ça t'aiderait ?
    - Je ne ferais que deviner. J'en sais plus sur {topics}.
    - Je ne sais pas ! Savoure cet instant. Puis interroge-moi sur {topics}.
  unknown_nothing:
    - Je ne sais pas, {player}, et je préfère ne pas inventer.
    - Tu as trouvé un sujet sur lequel je n'ai rien à dire. Savoure.
  other_joke:
    - Ha ! Je te la pique pour la cantine.
    - Oh, elle est nulle. J'adore.
  other_compliment:
    - Oh, arrête ! Non, continue.
    - Tu viens d'illuminer ma semaine, {player}.
  other_insult:
    - Ah. Ça pique un peu.
  other_sorry:
    - Ne t'excuse pas ! Ici, les erreurs sont gratuites.
    - Il n'y a pas de mal, {player}.
  elsewhere:
    - Ah, pour {topic}, il te faut {name}. Ça va venir !
    - Tu vas plus vite que moi ! Garde {topic} pour {name}.
  reminder:
    - Ça, {name} te l'a déjà dit ! {line}
  elsewhere_herself:
    - Pour {topic}, on y vient, promis ! Une chose à la fois.
  reminder_herself:
    - On l'a déjà vu, mais j'adore les rappels ! {line}
  elaborate_nothing:
    - C'est tout ce que j'ai là-dessus. Choisis un autre sujet, j'en ai des centaines !
    - Je t'ai dit tout ce que j'en sais.
  clarify_leaving:
    - Oh, tu t'en vas déjà ?
  other_pleased:
    - "Oh, que ça me fait plaisir ! Je ressens exactement pareil."
    - "Attention, {player}, l'enthousiasme, ça m'encourage !"
    - "Cette tête ! C'est pour cette tête-là que je dessine."
  other_bored:
    - "Ah, je connais ce regard. Hugo a le même. J'accélère !"
    - "Tiens bon, {player} ! La partie bruyante arrive."
    - "La journée est longue, je sais. Étire-toi un coup !"
  other_uneasy:
    - "Oh, je sais. Tu as le droit de ressentir ça, {player}."
    - "Ce n'est pas agréable, hein ? On va y aller doucement."
    - "Ça me ferait pareil. Ici, tu es entre amis."
  other_disbelief:
    - "Je t'assure ! Je parle beaucoup, mais je n'invente rien."
    - "C'est bien, doute ! C'est la moitié du métier."
    - "Oh, un désaccord ! Je n'en avais pas eu depuis lundi."
  other_agreement:
    - "Exactement ! Tu piges vite, {player}."
    - "C'est ça ! Et j'avais encore trois explications en réserve."
    - "Parfait, on est sur la même longueur d'onde !"
  other_personal:
    - "C'est vrai ? Merci de me le dire. J'écoute, tu sais, entre deux phrases !"
    - "Je suis content que tu m'en parles, {player}. J'aime savoir à qui je parle."
    - "Ah oui ? Les gens ne se résument jamais à leur vue de face."
  other_remark:
    - "Oh, je n'avais pas regardé sous cet angle."
    - "Ça, ça va dans mon carnet !"
    - "Tu en remarques, des choses, {player}."
    - "Hmm ! Je vais y repenser sur mon vélo."
    - "J'en parlerai à ma plante, pour avoir son avis."
  other_request:
    - "Oh, j'adorerais dire oui ! Mais pas avec un oncle qui attend."
    - "Pas aujourd'hui, {player}, désolé ! On a un après-midi, et j'en ai bavardé la moitié."
    - "Mieux vaut pas ! La dernière fois que j'ai dit oui, il a fallu remplir un formulaire."
    - "J'ai peur que non. Moi, je ne décide que des dessins !"
    - "Un autre jour ! Aujourd'hui, c'est joystick du matin au soir."
  clarify_action:
    - "Oh, juste pour être sûr, c'est bien « {action} » ?"
  clarify_serious:
    - "Tu le dis pour de bon, ou tu penses tout haut, comme moi ?"
hears:
  insult:
    does: est grossier
  sorry:
    does: s'excuse
acts:
  wilt:
    does: se taire, blessé
    replies:
      - Ah. Bon. Je vais me contenter de répondre, alors.
    again:
      - Oui, j'avais compris. Je dessine une toute petite théière triste.
  forgive:
    does: accepter les excuses
    replies:
      - Ouf, merci ! C'est pardonné. Me taire, ça me tuait.
  sketch:
    does: faire un croquis
    replies:
      - Tiens, je te fais un croquis sur cette serviette. La tache de thé n'en fait pas partie.
      - Je te fais un croquis. Je n'ai plus de serviette, il est sur la manche de Ben.
  give_biscuit:
    does: offrir un biscuit de secours
    replies:
      - "Quelle politesse ! Prends un biscuit de secours. Garde-le : en bas, l'Opérateur dirait tout pour en avoir un."
  note_name:
    replies:
      - "{player} ! Ça ferait très bien sur une boîte."
