title: The tourist office
place: Tourist office
character: robin
player: Alex
intro: >-
  Robin knows every venue in town, and keeps several guesses at what you want.
  Say what you are looking for, ask for its address or phone number, then say goodbye.
outro: >-
  Robin straightens the leaflets and looks round for the next visitor.
