"""The names of people and places. No person's name begins another's or is also a place or a month."""

# As list literals, the names would take a line each.
# ruff: noqa: SIM905

WOMEN = """
    Abigail Adaeze Agnes Aisha Akiko Amara Amelia Anjali Astrid Beatriz Bianca Bronwen Camila Carmen
    Catherine Chiara Claire Colette Consuelo Daphne Deepa Delia Dolores Edith Eleanor Elif Esperanza
    Esther Farah Fatima Fiona Freya Gabriela Giulia Gloria Greta Hannah Helga Ifeoma Imani Ines Ingrid
    Irene Isabel Jasmine Joanna Josephine Judith Kavita Keiko Khadija Latoya Layla Leticia Lucia Lydia
    Magda Margaret Marisol Maryam Meera Miriam Monique Nadia Naomi Natasha Ngozi Nora Oksana Olga Paloma
    Patricia Penelope Phoebe Priya Rachel Ramona Rebecca Rosalind Ruth Sabine Sakura Salma Shirin Simone
    Siobhan Sunita Svetlana Tamara Tatiana Teresa Ursula Valentina Veronica Vivian Wanda Ximena Yasmin
    Yolanda Yumiko Zainab Zofia
""".split()

MEN = """
    Aaron Abdul Ahmed Alejandro Amir Anders Anton Arjun Arthur Babak Benedict Boris Bruno Caleb Carlos
    Cedric Chidi Conrad Cormac Darnell Desmond Diego Dmitri Duncan Edgar Eduardo Elijah Emeka Enrique Ezra
    Farid Felix Fernando Gareth Giovanni Gregory Gustavo Hamza Hassan Hector Henrik Hiroshi Hugo Ibrahim
    Ignacio Isaac Ivan Jamal Javier Jerome Joaquin Jonas Kenji Khalid Kofi Kwame Lamar Lars Leonard
    Lorenzo Malcolm Marcus Mateo Mehmet Miguel Mustafa Nathan Nikolai Oliver Omar Oscar Pablo Patrick
    Pedro Philip Quentin Rafael Rajesh Ravi Reuben Rodrigo Rupert Sanjay Sergei Silas Stefan Takeshi Tariq
    Theodore Tobias Tomasz Tyrone Vikram Vincent Walter Wesley Xavier Yusuf Zachary
""".split()

STREETS = [
    f"{name} {kind}"
    for name in "Alder Beacon Canal Foundry Harbor Juniper Linden Orchard Quarry Ridge Tanner Willow".split()
    for kind in ("Street", "Road", "Avenue", "Lane")
]
DWELLINGS = ["house", "house", "apartment", "cottage", "bungalow", "townhouse"]
CITIES = """
    Albuquerque Boise Buffalo Cincinnati Denver Duluth Fresno Knoxville Milwaukee Omaha Pittsburgh
    Sacramento Spokane Tampa Tucson Tulsa Wichita
""".split()
# Neither Canada nor Mexico: §3306(c)(B) treats a contiguous country by an agreement that no case states.
CITIES_ABROAD = [
    ("Accra", "Ghana"),
    ("Lima", "Peru"),
    ("Lisbon", "Portugal"),
    ("Manila", "the Philippines"),
    ("Nairobi", "Kenya"),
    ("Osaka", "Japan"),
    ("Oslo", "Norway"),
]
FIRMS = [
    "Bluestem Logistics",
    "Brightwater Foods",
    "Copperline Software",
    "Foxglove Printing",
    "Ironbark Engineering",
    "Kestrel Freight",
    "Northgate Insurance",
    "Saltmarsh Hotels",
]
GOVERNMENTS = ["State of Ohio", "State of Oregon", "State of Vermont", "United States Government"]
COLLEGES = ["Larkfield College", "Pinecrest Valley University", "Thornbury Ridge College"]
HOSPITALS = ["Elmhollow Hospital", "Greyfriar Hospital", "Stonebridge Valley Hospital"]
NURSING_SCHOOLS = ["Fernhill School of Nursing", "Wrenfield Nursing Academy"]
COUNTIES = ["Harlowe County", "Tamsford County"]
INTERNATIONAL_ORGANIZATIONS = ["Agrimundo", "Interpesca"]
PRISONS = ["Blackmoor Penitentiary", "Redcliff Prison"]
