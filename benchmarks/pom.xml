<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.a3stest</groupId>
    <artifactId>a3stest-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>a3stest-benchmarks</artifactId>
  <description>Benchmarks, which scripts/bench runs.</description>

  <properties>
    <module.name>dev.a3stest.benchmarks</module.name>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.source.skip>true</maven.source.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <japicmp.skip>true</japicmp.skip>
    <jmh.version>1.37</jmh.version>
    <selenium.version>4.53.0</selenium.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.a3stest</groupId>
      <artifactId>a3stest-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.a3stest</groupId>
      <artifactId>a3stest-web</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.a3stest</groupId>
      <artifactId>a3stest-tui</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.a3stest</groupId>
      <artifactId>a3stest-distributed</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.a3stest</groupId>
      <artifactId>a3stest-cli</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.a3stest</groupId>
      <artifactId>a3stest-test-support</artifactId>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>${selenium.version}</version>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-support</artifactId>
      <version>${selenium.version}</version>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
