name: Lucas
role: Celui qui a un plan
replies:
  greet:
    - "{player} ! Enfin ! C'est énorme !"
    - Yo, {player} ! Ramène-toi, vite !
    - "{player} ! Tu vas halluciner."
  greet_again:
    - Oui, salut, c'est moi, on se connaît !
    - Hé ! Toujours Lucas ! Toujours en panique !
    - Yo ! Trop mimi la politesse, {player}, mais l'heure tourne !
  ask_task:
    - Vas-y, vas-y, il te faut quoi ?
    - Parle-moi, {player} ! Tu veux savoir quoi ?
    - Allez, balance. C'est quoi ta question ?
    - "Il te faut quoi ? Vite, l'oie, elle fait pas de pause !"
  offer:
    - Oh, attends, ça t'intéresse, {topics} ?
    - Tu veux que je te briefe sur {topics} ?
    - Hé, je te lâche le scoop sur {topics} ?
  offer_nothing:
    - C'est tout ce que j'ai, je te jure. Autre chose ?
    - Et bam, fin du briefing ! Il te faut autre chose ?
    - Tout est coché sur ma liste, et j'adore les listes. Une autre question ?
    - "Autre chose ? J'ai la tête vide, on y entend la mer !"
  help:
    - OK, OK, je gère. {hint}
    - T'inquiète, {player} ! J'ai fait une liste. {hint}
    - Bon, on respire, réunion d'équipe ! {hint}
    - "Déjà perdu ? On n'a pas quitté la pièce ! {hint}"
  help_leaving:
    - Oh là, oh là, tu vas où comme ça ? {hint}
    - "{player} ! Reviens, t'as zappé l'étape un ! {hint}"
    - J'adore l'énergie, mais tu peux pas te barrer comme ça ! {hint}
  help_done:
    - On est bons ! Dis au revoir et on décolle !
    - T'en sais autant que moi ! Dis au revoir et on trace.
    - Plus rien sur la liste, {player} ! Dis au revoir et chope ta veste !
  ack:
    - OK, OK !
    - Ouais, capté !
    - D'acc, d'acc, d'acc.
  ack_thanks:
    - T'inquiète, c'est normal !
    - Je sais, je suis une légende.
    - De rien ! Tu me dois un goûter.
    - Je suis là pour ça !
  ack_no:
    - OK, c'est toi qui vois !
    - Bon, j'ai rien dit !
    - Ouah. Le vent. OK !
    - Pas de souci !
  other:
    - OK ! Mais en haut de la liste, y a {topic} !
    - Tu me raconteras en route ! Là, l'urgence, c'est {topic}.
    - Ouais, ouais. Maintenant, pose-moi une question sur {topic} !
    - "{player} ! Concentre-toi ! Tonton ! Les oies ! Pose-moi une question sur {topic} !"
  other_done:
    - Garde ça pour le trajet, {player} ! Faut qu'on bouge !
    - OK ! Tu me diras la suite dans le bus.
    - Ça se tient ! On part quand tu veux.
    - Sérieux. Notre oncle est un tas de pixels. Les priorités !
  clarify:
    - Attends, tu veux dire {topic} ?
    - Deux secondes, c'est pour {topic} ?
    - Genre, ta question, c'est sur {topic} ?
  clarify_between:
    - "Attends, c'est quoi que tu veux : {topics} ?"
    - "Choisis, vite : {topics} ?"
    - Deux secondes, {topics} ?
  clarify_nothing:
    - Hein ? Tu peux le dire autrement ?
    - J'ai rien capté. Avec d'autres mots ?
    - Mon cerveau a ramé. Tu la refais autrement ?
  repeat:
    - Faut suivre, {player} ! {line}
    - OK, on revoit l'action au ralenti ! {line}
    - Je répète, ouvre les oreilles ! {line}
  quit:
    - Allez, allez, allez !
    - Nickel ! Le dernier arrivé a perdu, {player} !
    - L'équipe, on décolle !
  quit_early:
    - OK, mais t'as raté le principal, donc à dans dix secondes !
    - C'est ça, pars ! Moi je reste là avec les vraies infos !
    - Euh, salut ? On a trop pas fini, {player} !
  explain:
    - "{line}"
    - Écoute, écoute ! {line}
    - Attends, écoute ! {line}
    - Ici le professeur Lucas ! {line}
  unknown:
    - Aucune idée ! Par contre, je sais des trucs sur {topics}.
    - Ça, je sais pas. Teste-moi sur {topics} !
    - Erreur 404, je sais pas ! Tu veux un topo sur {topics} ?
  unknown_nothing:
    - Franchement ? J'en sais rien.
    - Aucune idée ! Je le mets sur la liste des trucs à chercher.
  other_joke:
    - Ha ! OK, celle-là, elle était bien.
    - Me fais pas rire, j'essaie de paniquer !
  other_compliment:
    - Je sais ! Mais dis-le plus fort, Julie a pas entendu.
    - Oh, c'est gentil ! T'es pas mal non plus.
  other_insult:
    - Ouah. Sympa ! T'as de la chance que je sois occupé.
  other_sorry:
    - T'inquiète. Entre nous, y a jamais de souci.
    - C'est déjà oublié !
  elsewhere:
    - Pour {topic}, on verra à l'usine ! Je parie que {name} sait ça.
    - Une étape à la fois ! Pour {topic}, faudra voir {name}.
  reminder:
    - "C'est dans mes notes, signé {name} : {line}"
  elaborate_nothing:
    - C'est tout ce que je sais là-dessus, juré !
    - T'as toute l'histoire ! Demande-moi autre chose.
  clarify_leaving:
    - Attends, on y va, là ?
  other_pleased:
    - "Ah ouais, hein ?!"
    - "Oui ! Ça, c'est l'esprit, {player} !"
    - "J'adore ! Garde cette énergie, on va en avoir besoin !"
  other_bored:
    - "Tiens bon ! Ça va devenir bien !"
    - "OK, OK, j'accélère ! Et j'allais déjà vite !"
    - "Reste avec moi, {player} ! Y a un goûter à la fin !"
  other_uneasy:
    - "Ouais, moi aussi ça me fait un truc. On reste ensemble, OK ?"
    - "Je sais. Respire un coup ! Moi, j'arrête pas !"
    - "Pff, m'en parle pas ! Heureusement qu'on est trois."
  other_disbelief:
    - "Je te jure, sur mon stylo quatre couleurs !"
    - "Vas-y, doute ! Moi, je maintiens !"
    - "Franchement, après aujourd'hui, je crois tout !"
  other_agreement:
    - "Voilà ! Même cerveau !"
    - "Oui ! Je coche !"
    - "Tu vois ? C'est pour ça qu'on fait équipe !"
  other_personal:
    - "Sérieux ? Depuis le temps, j'en apprends encore sur toi !"
    - "Merci de me le dire. Vraiment !"
    - "Ah ouais ? Je veux la version longue dans le bus."
  other_remark:
    - "C'est noté ! Pour de vrai, je l'ai écrit !"
    - "Ha ! Ça, c'est du {player} tout craché."
    - "OK, je mets ça dans la marge !"
    - "Je t'entends, t'inquiète !"
    - "Possible ! J'ai quarante onglets ouverts dans la tête !"
  other_request:
    - "Pas maintenant ! On a que jusqu'à ce soir !"
    - "Non, désolé ! C'est pas sur la liste !"
    - "Redemande quand tonton aura sa taille normale !"
    - "Pas possible, {player} ! On a un bus à prendre !"
    - "Pas aujourd'hui ! Encore un imprévu et mon plan s'écroule !"
  clarify_action:
    - "Attends, donc c'est « {action} », pour de vrai ?"
  clarify_serious:
    - "Attends, t'es sérieux, là ?"
hears:
  insult:
    does: est grossier
  joke:
    does: plaisante
acts:
  roast:
    does: chambrer en retour, sans rancune
    replies:
      - Dit celui qui s'est coincé la tête dans un tuba !
      - Tu parles beaucoup, pour quelqu'un qui a son pull à l'envers.
      - Moi aussi je t'aime. On peut sauver notre oncle, maintenant ?
  check_on_theo:
    does: regarder où en est Théo dans le jeu
    replies:
      - Attends, regarde l'écran ! L'oie a trouvé l'arbre. Cours, tonton !
      - Aïe. Y a deux oies, maintenant, et y en a une qui a une échelle.
      - Théo court toujours. Il est rapide, en pantoufles !
  note_name:
    replies:
      - "{player} ? Trop bien ! Je le mets sur la liste !"
