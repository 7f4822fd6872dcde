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
    - "Qu'est-ce qu'il te faut ? Si c'est un petit ressort, tu marches dessus !"
  offer:
    - Ça te dit d'en savoir plus sur {topics} ? Tu vas adorer !
    - Tu apprends à une vitesse ! On regarde {topics} ?
    - Je peux frimer un peu et te raconter {topics} ?
    - Je te raconte {topics} ?
  offer_nothing:
    - Tu connais tous mes secrets ! Autre chose ?
    - Et voilà, tu as suivi à merveille. Il te faut autre chose ?
    - Tu as presque ton diplôme ! D'autres questions ?
  help:
    - Tu t'en sors très bien. Voilà une astuce. {hint}
    - Tu y es presque, {player} ! {hint}
    - Demander de l'aide, c'est la marque des bons artisans ! {hint}
    - Ça coince ? Moins que ma manche dans la colle ! {hint}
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
    - Clic, ça s'emboîte !
  ack_thanks:
    - De rien ! C'est toi qui as fait le plus dur.
    - Avec plaisir ! J'adore voir naître une vocation.
    - Oh, quand tu veux, {player} !
    - Arrête, je vais pleurer des paillettes !
  ack_no:
    - Ce n'est pas grave !
    - Pas de souci ! Tu sais ce que tu veux.
    - Une autre fois, alors !
    - Je préviens les vis. Ça va leur faire un tour !
  other:
    - "Je t'entends ! Allez, les yeux sur l'établi : interroge-moi sur {topic}."
    - Oh, garde ça pour la pause. D'abord, {topic} !
    - D'accord, mon chou. N'oublie pas {topic} !
    - Quelle imagination ! Vissons-la sur {topic}.
  other_done:
    - Tu aurais ta place dans mon équipe.
    - J'aime bien savoir ce que tu penses !
    - Entendu. N'oublie pas ton oncle, quand même !
    - J'ai un tiroir pour ce genre de remarques. C'est le 812 !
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
    - Et une deuxième couche ! {line}
  quit:
    - Au revoir, {player} ! Tu as fait du beau travail.
    - File, mon chou ! Il y aura toujours un tabouret pour toi ici.
    - Au revoir ! Va montrer au monde ce que tu as fabriqué !
  quit_early:
    - À tout à l'heure ! Il reste un peu de travail, je te garde ta place.
    - D'accord, souffle un peu. On finira à ton retour !
    - À bientôt, {player} ! On n'y est pas tout à fait, mais ça va venir.
  explain:
    - "{line}"
    - Écoute bien ! {line}
    - Je t'explique. {line}
    - Roulement de tambour ! {line}
  unknown:
    - Je ne sais pas, mon chou ! Mais je peux te raconter {topics}.
    - Là, tu me colles, je ne sais pas. Un mot sur {topics} ?
    - Mille tiroirs, et la réponse n'est dans aucun ! Mais je connais {topics}.
  unknown_nothing:
    - Je n'en ai pas la moindre idée, mais j'adore que tu demandes !
    - Je ne sais pas ! Trouve, et reviens me le dire.
  other_joke:
    - Ha ! Arrête, je tiens une toute petite vis !
    - Tu es un vrai remontant, {player} !
  other_compliment:
    - Oh, quel amour !
  other_insult:
    - Aïe. À cet établi, on ponce ce qui blesse.
  other_sorry:
    - Tu n'as pas à t'excuser, mon chou !
    - Il n'y a pas de mal. Ici, tout se dévisse !
  elsewhere:
    - Oh, pour {topic}, c'est {name} qu'il te faut !
    - Garde {topic} pour {name}, mon chou.
  reminder:
    - "Tu le sais déjà ! Signé {name} : {line}"
  elsewhere_herself:
    - Pour {topic}, on y vient très vite, mon chou !
  reminder_herself:
    - Ça, tu le sais déjà ! {line}
  elaborate_nothing:
    - C'est tout, et tu n'en as pas perdu une miette !
    - Ce tiroir-là est vide ! Ouvres-en un autre.
  clarify_leaving:
    - Tu t'en vas, mon chou ?
  other_pleased:
    - Oh, cette tête ! C'est pour ça que je viens travailler.
    - Voilà ce que j'aime entendre, mon chou !
    - Tu illumines mon après-midi, {player} !
  other_bored:
    - La journée est longue, hein ? Tu y es presque !
    - Secoue les mains, mon chou, et on accélère !
    - Tout le monde fatigue à cette heure-ci. Tiens bon, le meilleur arrive !
  other_uneasy:
    - Oh, mon chou. Respire, je suis là.
    - Tu as le droit de ressentir ça, {player}. On y va doucement.
    - Je sais, mon chou. Ça prouve que tu as du cœur.
  other_disbelief:
    - Juré, sur mes onze poches !
    - Tu as raison, ne crois personne sur parole ! Mais je persiste.
    - Je faisais exactement cette tête à mes débuts !
  other_agreement:
    - C'est ça ! J'ai entendu le clic.
    - Toi et moi, on est les deux moitiés d'une même coque !
    - Et voilà ! Je savais qu'on se comprendrait.
  other_personal:
    - Merci de me le dire, {player}. J'aime savoir qui est à mon établi.
    - Ah oui ? Tu gagnes à te raconter, mon chou.
    - Je suis contente que tu m'en parles. Je le range dans un bon tiroir.
  other_remark:
    - Tu en remarques, des choses !
    - Tiens, voilà une pensée ! J'y reviendrai à la pause.
    - J'aime bien t'entendre réfléchir, {player} !
    - Tu sais, personne ne l'avait dit comme ça à mon établi !
    - Continue, mon chou. On travaille mieux en bavardant !
  other_request:
    - Pas aujourd'hui, mon chou ! On a d'abord un oncle à ramener.
    - Oh, je déteste dire non ! Mais non, mon chou, pas cette fois.
    - Là, je ne peux pas dire oui, {player}. Bravo d'avoir demandé !
    - Pas ce coup-ci ! Redemande-moi un jour avec moins d'oies.
    - C'est plus que je ne peux promettre, mon chou, alors ce sera non.
  clarify_action:
    - On vérifie avant de souder, mon chou ! C'est bien « {action} » ?
  clarify_serious:
    - Pour de bon, mon chou ? Oui ou non ?
hears:
  insult:
    does: est grossier
  sorry:
    does: s'excuse
  compliment:
    does: fait un compliment
acts:
  comfort:
    does: répondre à la grossièreté par la douceur
    replies:
      - Aïe. Ça fait mal, mais je crois que tu as peur pour ton oncle. Respire. Tu t'excuseras quand tu pourras.
    again:
      - Encore des piquants ? J'ai poncé plus rugueux que toi, mon chou.
  forgive:
    does: accepter les excuses
    replies:
      - Voilà ! C'est la réparation la plus difficile, et tu l'as réussie.
  return_compliment:
    does: retourner le compliment
    replies:
      - Oh, quel amour ! Et toi, tu poses de meilleures questions que bien des adultes.
      - Merci ! Et toi, tu as les mains les plus sûres de la semaine.
      - if: made_up
        text: Merci ! Et il paraît que vous savez demander pardon. C'est plus rare que des doigts de fée.
  note_name:
    replies:
      - "{player} ! Ça te va très bien."
