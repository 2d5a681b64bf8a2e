comarca_engine(globe PRIVATE comarca::h3)
