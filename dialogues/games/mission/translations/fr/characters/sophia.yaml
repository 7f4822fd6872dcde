name: Sophia
role: Responsable finition
replies:
  greet:
    - Bonjour, {player} ! Bienvenue au plus bel établi de l'usine !
    - Te voilà, {player} ! Retrousse tes manches, c'est le meilleur moment.
    - Entre, {player} ! Toi, tu as des doigts de fée, ça se voit.
  greet_again:
    - Rebonjour, mon rayon de soleil !
    - Coucou ! Une deuxième couche, ça ne fait jamais de mal.
    - Bonjour à toi aussi, {player} ! Quelle politesse.
  ask_task:
    - Alors, comment je peux t'aider ?
    - Qu'est-ce que tu veux savoir, {player} ? À mon établi, il n'y a pas de question bête.
    - Qu'est-ce qu'il te faut, mon chou ?
  offer:
    - Ça te dit d'en savoir plus sur {topics} ? Tu vas adorer !
    - Tu apprends à une vitesse ! On regarde {topics} ?
    - Je peux frimer un peu et te raconter {topics} ?
  offer_nothing:
    - Tu connais tous mes secrets ! Autre chose ?
    - Et voilà, tu as suivi à merveille. Il te faut autre chose ?
    - Tu as presque ton diplôme ! D'autres questions ?
  help:
    - Tu t'en sors très bien. Voilà une astuce. {hint}
    - Tu y es presque, {player} ! {hint}
    - Demander de l'aide, c'est la marque des bons artisans ! {hint}
  help_leaving:
    - Tut, tut ! Rien ne quitte mon établi à moitié fini. {hint}
    - Oh, ne t'arrête pas si près du but ! {hint}
    - Une dernière retouche avant de partir, {player} ! {hint}
  help_done:
    - Tu as tout ! Dis au revoir quand tu veux, et la tête haute.
    - Il ne manque rien, {player}. Dis au revoir et va sauver le monde !
    - C'est fait, et bien fait ! Tu n'as plus qu'à dire au revoir.
  ack:
    - Parfait !
    - Entendu, mon chou !
    - Ah, je te suis !
  ack_thanks:
    - De rien ! C'est toi qui as fait le plus dur.
    - Avec plaisir ! J'adore voir naître une vocation.
    - Oh, quand tu veux, {player} !
  ack_no:
    - Ce n'est pas grave !
    - Pas de souci ! Tu sais ce que tu veux.
    - Une autre fois, alors !
  other:
    - "Ha, tu me fais rire ! Allez, les yeux sur l'établi : interroge-moi sur {topic}."
    - Quelle imagination ! Mettons-la au travail sur {topic}.
    - Oh, garde ça pour la pause. D'abord, {topic} !
  other_done:
    - Ha ! Tu aurais ta place dans mon équipe.
    - Je n'en ai pas la moindre idée, mais j'adore ton entrain !
    - Tu es un vrai remontant, {player}. N'oublie pas ton oncle, quand même !
  clarify:
    - Je crois que j'y suis ! Tu veux dire {topic} ?
    - Ta question porte sur {topic}, mon chou ?
    - "Ajustons ça : c'est pour {topic} ?"
  clarify_between:
    - Deux bonnes questions ! Tu préfères {topics} ?
    - "À toi de choisir, {player} : {topics} ?"
    - "On commence par quoi : {topics} ?"
  clarify_nothing:
    - Ça ne s'est pas bien emboîté. Tu réessaies avec d'autres mots ?
    - Presque ! Tu peux le dire autrement ?
    - Celle-là m'a échappé, mon chou. Tu reformules ?
  repeat:
    - Bien sûr ! C'est en répétant qu'on apprend. {line}
    - Volontiers ! {line}
    - Je te le redis, tout doucement. {line}
  quit:
    - Au revoir, {player} ! Tu as fait du beau travail.
    - File, mon chou ! Il y aura toujours un tabouret pour toi ici.
    - Au revoir ! Va montrer au monde ce que tu as fabriqué !
  quit_early:
    - À tout à l'heure ! Il reste un peu de travail, je te garde ta place.
    - D'accord, souffle un peu. On finira à ton retour !
    - À bientôt, {player} ! On n'y est pas tout à fait, mais ça va venir.
