from app.server import create_site

app = create_site()
